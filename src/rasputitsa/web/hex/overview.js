/** The whole map in a corner: the armies, the front and the part that is in view. A click or a drag goes there. */

/** @import { Stage } from "../types.js" */
/** @import { MapView } from "../table/map.js" */
/** @import { Regions } from "./regions.js" */
import { h } from "../dom.js";

/**
 * @typedef {object} Survey  See hexwar/table/overview.py.
 * @property {[string, string[]][]} armies  Each side's colour and hexes.
 * @property {[string[], string[]]} front  The hexes on either side of it.
 */

const LONGEST_SIDE = 176;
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
    const { width, height } = map.board;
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
    const print = () => ground.getContext("2d")?.drawImage(map.picture, 0, 0, size.width, size.height);
    map.picture.addEventListener("load", print);
    this.element.addEventListener("pointerdown", (press) => {
      this.element.setPointerCapture(press.pointerId);
      this.#goTo(press);
    });
    this.element.addEventListener("pointermove", (move) => {
      if (this.element.hasPointerCapture(move.pointerId)) this.#goTo(move);
    });
    map.viewport.after(this.element);
    map.camera.watch(() => this.#showView());
  }

  /** @param {PointerEvent} event */
  #goTo({ clientX, clientY }) {
    const [{ left, top }, { camera }] = [this.canvas.getBoundingClientRect(), this.map];
    camera.jumpTo({ ...camera.view, x: (clientX - left) / this.scale, y: (clientY - top) / this.scale });
  }

  #showView() {
    const { x, y, width, height } = this.map.camera.inView;
    const pixels = (/** @type {number} */ length) => `${length * this.scale}px`;
    Object.assign(this.#frame.style, {
      translate: `${pixels(x)} ${pixels(y)}`,
      width: pixels(width),
      height: pixels(height),
    });
  }

  /** @param {Stage} stage */
  show({ tracks }) {
    this.#survey = /** @type {{ overview?: Survey }} */ (tracks).overview;
    this.mark([]);
  }

  /** @param {string[]} hexes  Those that need the player's attention. */
  mark(hexes) {
    this.#marked = hexes;
    const contents = JSON.stringify([this.#survey, hexes]);
    if (contents !== this.#drawn) this.#draw();
    this.#drawn = contents;
  }

  #draw() {
    const [{ scale, regions, map }, pen] = [this, this.canvas.getContext("2d")];
    if (!pen || !this.#survey) return;
    pen.reset();
    pen.scale(scale * SHARPNESS, scale * SHARPNESS);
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
