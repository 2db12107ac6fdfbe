/** Spreads out the stack under the pointer, just above its hex, so that any of its units can be read and clicked. */

/** @import { Board, Stage } from "../types.js" */
/** @import { MapView, Target } from "../table/map.js" */
import { fill, h } from "../dom.js";
import { counterPicture, plateOf } from "../table/counter.js";
import { unitsIn } from "./meaning.js";

const DELAY_MILLISECONDS = 260;
const COUNTER_SCALE = 0.56;
const STATUS_SCALE = 0.3;
const OVERLAP = 38; // on the board: the fan begins this far above the hex's middle, so that the pointer can cross to it

/**
 * One unit apart from its stack, with its markers.
 * @param {Board} board
 * @param {Stage} stage
 * @param {{ id: string, face: string, place?: string }} unit
 * @param {string} state  "held", "legal" or nothing.
 */
export function loneCounter(board, stage, { id, face, place }, state) {
  const statuses = stage.sprites.filter((sprite) => stage.attached[sprite.id] === id && sprite.role !== "strength");
  return h(
    "span",
    { class: `lone ${state}`, "data-piece": id, "data-face": face, "data-place": place, "data-alone": true },
    counterPicture(board, face, COUNTER_SCALE, plateOf(stage, id)),
    h("span", { class: "statuses" }, ...statuses.map((each) => counterPicture(board, each.face, STATUS_SCALE))),
  );
}

export class Fan {
  element = h("div", { class: "fan", hidden: true });
  #timer = 0;
  /** @type {string | undefined} The hex under the pointer. Its fan opens once, so a click there leaves the map clear. */
  #place;

  /**
   * @param {MapView} map
   * @param {(id: string) => string} stateOf
   */
  constructor(map, stateOf) {
    this.map = map;
    this.stateOf = stateOf;
    map.viewport.append(this.element);
    for (const type of ["wheel", "click", "pointerleave"]) {
      map.viewport.addEventListener(type, () => this.close(), { passive: true });
    }
    map.viewport.addEventListener("pointerdown", ({ target }) => {
      if (!(target instanceof Node && this.element.contains(target))) this.close();
    });
  }

  close() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    fill(this.element);
  }

  /** @param {Target | null} target */
  follow(target) {
    if (target?.place === this.#place) return;
    this.#place = target?.place;
    this.close();
    this.#timer = setTimeout(() => this.#open(), DELAY_MILLISECONDS);
  }

  #open() {
    const { board, stage, camera } = this.map;
    const [at] = this.map.pointsOf([this.#place]);
    const units = stage ? unitsIn(stage, this.#place) : [];
    if (!stage || !at || units.length < 2) return;
    fill(this.element, ...units.map((unit) => loneCounter(board, stage, unit, this.stateOf(unit.id))));
    this.element.dataset.place = this.#place;
    this.element.hidden = false;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const [above, below] = [-OVERLAP, OVERLAP].map((down) => camera.toScreen({ x: at.x, y: at.y + down }));
    const left = Math.min(Math.max(above.x - width / 2, 0), this.map.viewport.clientWidth - width);
    this.element.style.translate = `${left}px ${above.y < height ? below.y : above.y - height}px`;
  }
}
