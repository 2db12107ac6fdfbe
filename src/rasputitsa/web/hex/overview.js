/** The whole map in a corner: the armies, the front and the part that is in view. A click or a drag goes there. */

/** @import { Point, Stage } from "../types.js" */
/** @import { MapView } from "../table/map.js" */
/** @import { Regions } from "./regions.js" */
import { button, h } from "../dom.js";

/**
 * @typedef {object} Survey  See hexwar/table/overview.py.
 * @property {[string, string[]][]} armies  Each side's colour and hexes.
 * @property {[string[], string[]]} front  The hexes on either side of it.
 */

const LONGEST_SIDE = 196;
const SHARPNESS = 2; // canvas pixels to a CSS pixel
const FRONT_WIDTH = 1.6;
const SMALLEST_DOT = 2.2;

export class Overview {
  #frame = h("i");
  #drawn = "";
  /** @type {Survey | undefined} */
  #survey;
  /** @type {string[]} */
  #marked = [];

  /**
   * @param {MapView} map
   * @param {Regions} regions
   */
  constructor(map, regions) {
    // The legend and the margins are left out.
    const places = Object.values(map.board.places);
    const [xs, ys, margin] = [places.map(({ x }) => x), places.map(({ y }) => y), 2 * regions.radius];
    this.corner = { x: Math.min(...xs) - margin, y: Math.min(...ys) - margin };
    const [width, height] = [Math.max(...xs) + margin - this.corner.x, Math.max(...ys) + margin - this.corner.y];
    this.map = map;
    this.regions = regions;
    this.scale = LONGEST_SIDE / Math.max(width, height);
    const size = {
      width: Math.round(width * this.scale * SHARPNESS),
      height: Math.round(height * this.scale * SHARPNESS),
    };
    const ground = h("canvas", size);
    this.canvas = h("canvas", size);
    this.element = h("div", { class: "overview", title: "Click to go there" }, ground, this.canvas, this.#frame);
    Object.assign(this.element.style, { width: `${width * this.scale}px`, height: `${height * this.scale}px` });
    const print = () => this.#penFor(ground)?.drawImage(map.picture, 0, 0, map.board.width, map.board.height);
    map.picture.addEventListener("load", print);
    this.element.addEventListener("pointerdown", (press) => {
      this.element.setPointerCapture(press.pointerId);
      this.#goTo(press);
    });
    this.element.addEventListener("pointermove", (move) => {
      if (this.element.hasPointerCapture(move.pointerId)) this.#goTo(move);
    });
    map.viewport.after(this.element);
    map.viewport.parentElement?.style.setProperty("--overview-width", this.element.style.width);
    this.switch = button("Overview", () => this.toggle(), { title: "M", "aria-pressed": "true" });
    map.camera.watch(() => this.#showView());
  }

  toggle() {
    this.switch.ariaPressed = String(!this.element.toggleAttribute("hidden"));
  }

  /** @param {HTMLCanvasElement} canvas  It is cleared, and then takes board units. */
  #penFor(canvas) {
    const pen = canvas.getContext("2d");
    pen?.reset();
    pen?.scale(this.scale * SHARPNESS, this.scale * SHARPNESS);
    pen?.translate(-this.corner.x, -this.corner.y);
    return pen;
  }

  /** @param {PointerEvent} event */
  #goTo({ clientX, clientY }) {
    const [{ left, top }, { camera }] = [this.canvas.getBoundingClientRect(), this.map];
    const { corner, scale } = this;
    camera.jumpTo({ ...camera.view, x: corner.x + (clientX - left) / scale, y: corner.y + (clientY - top) / scale });
  }

  #showView() {
    const { x, y, width, height } = this.map.camera.inView;
    const pixels = (/** @type {number} */ length) => `${length * this.scale}px`;
    Object.assign(this.#frame.style, {
      translate: `${pixels(x - this.corner.x)} ${pixels(y - this.corner.y)}`,
      width: pixels(width),
      height: pixels(height),
    });
  }

  /** @param {Stage} stage */
  show({ tracks }) {
    this.#survey = /** @type {{ overview?: Survey }} */ (tracks).overview;
    this.mark([]);
  }

  /** Turns the camera to where it shows most of both armies. */
  lookAtTheFront() {
    const { camera } = this.map;
    const { width, height } = camera.inView;
    const armies = (this.#survey?.armies ?? []).map(([, hexes]) => this.map.pointsOf(hexes));
    /** @param {Point} centre */
    const weight = (centre) => {
      const isWellInView = (/** @type {Point} */ { x, y }) =>
        Math.abs(x - centre.x) < width / 3 && Math.abs(y - centre.y) < height / 2;
      return Math.min(...armies.map((army) => army.filter(isWellInView).length));
    };
    const [best] = armies
      .flat()
      .map(({ x, y }) => ({ x, y, weight: weight({ x, y }) }))
      .sort((a, b) => b.weight - a.weight);
    if (best) camera.jumpTo({ ...camera.view, x: best.x, y: best.y });
  }

  /** @param {string[]} hexes  Those that need the player's attention. */
  mark(hexes) {
    this.#marked = hexes;
    const contents = JSON.stringify([this.#survey, hexes]);
    if (contents !== this.#drawn) this.#draw();
    this.#drawn = contents;
  }

  #draw() {
    const [{ scale, regions, map }, pen] = [this, this.#penFor(this.canvas)];
    if (!pen || !this.#survey) return;
    /** @type {(hexes: string[], colour: string, size: number) => void} */
    const dots = (hexes, colour, size) => {
      pen.fillStyle = colour;
      for (const { x, y } of map.pointsOf(hexes)) pen.fillRect(x - size / 2, y - size / 2, size, size);
    };
    const size = Math.max(SMALLEST_DOT / scale, 1.6 * regions.apothem);
    for (const [colour, hexes] of this.#survey.armies) dots(hexes, colour, size);
    Object.assign(pen, { strokeStyle: "#1c1915", lineWidth: FRONT_WIDTH / scale, lineCap: "round" });
    pen.stroke(new Path2D(regions.border(...this.#survey.front)));
    dots(this.#marked, "#1c1915", size + 4 / scale);
    dots(this.#marked, "#ffe53b", size + 2 / scale);
  }
}
