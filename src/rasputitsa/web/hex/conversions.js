/** A small dialog beside a stack, with what its counters can become. It leaves the map in use. */

/** @import { MapView } from "../table/map.js" */
/** @import { Conversion, Plan } from "./shapes.js" */
import { button, fill, h } from "../dom.js";
import { counterPicture } from "../table/counter.js";

const COUNTER_SCALE = 0.5;
const GAP = 75; // on the board, from the middle of the hex
const MARGIN = 8;

export class ConversionDialog {
  element = h("div", { class: "conversions", role: "dialog", "aria-label": "Regroup", hidden: true });
  /** @type {string | undefined} */
  #place;

  /** @param {MapView} map */
  constructor(map) {
    this.map = map;
    map.viewport.after(this.element);
    map.camera.watch(() => this.#follow());
  }

  close() {
    this.element.hidden = true;
    fill(this.element);
  }

  /**
   * @param {Conversion[]} conversions
   * @param {string} place
   * @param {{ choose: (plan: Plan) => void, cancel: () => void }} hands
   */
  open(conversions, place, { choose, cancel }) {
    /** @param {string[][]} counters */
    const pictures = (counters) =>
      h("span", {}, ...counters.map(([face, plate]) => counterPicture(this.map.board, face, COUNTER_SCALE, plate)));
    const rows = conversions.map(({ plan, before, after }) =>
      h(
        "button",
        {
          type: "button",
          "data-action": plan.actions.join("; "),
          onclick: (/** @type {MouseEvent} */ click) => click.detail < 2 && choose(plan),
        },
        pictures(before),
        h("b", {}, "→"),
        pictures(after),
        h("small", {}, [plan.label, plan.note].filter(Boolean).join(". ")),
      ),
    );
    const close = button("×", cancel, { "aria-label": "Close", title: "Esc" });
    fill(this.element, h("h3", {}, `Regroup in ${place}`, close), h("div", {}, ...rows));
    this.element.hidden = false;
    this.#place = place;
    this.#follow();
  }

  #follow() {
    const { camera, viewport } = this.map;
    const [at] = this.map.pointsOf([this.#place]);
    if (this.element.hidden || !at) return;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const [west, east] = [-GAP, GAP].map((across) => camera.toScreen({ x: at.x + across, y: at.y }));
    const left = east.x + width + MARGIN > viewport.clientWidth ? west.x - width : east.x;
    const top = Math.min(east.y - height / 2, viewport.clientHeight - height - MARGIN);
    const within = Math.min(Math.max(left, MARGIN), viewport.clientWidth - width - MARGIN);
    this.element.style.translate = `${within}px ${Math.max(top, MARGIN)}px`;
  }
}
