/** Details of the counter or place under the pointer. */

/** @import { Board, Box, Choice, Stage } from "../types.js" */
/** @import { Target } from "./map.js" */
import { fill, h } from "../dom.js";
import { counterPicture, plateOf } from "./counter.js";
import { chanceBar } from "./odds.js";

const DELAY_MILLISECONDS = 280;
const DOCKED_DELAY_MILLISECONDS = 50;
const DOCK_MARGIN = 8;
const OFFSET = 20;
const NOT_IN_A_STACK = ["control", "track", "vehicle", "cargo", "status"];

/**
 * @param {Board} board
 * @param {Stage} stage
 * @param {Target} target
 */
export function stackPicture(board, stage, target) {
  const stack = stage.sprites.filter(({ role, place }) => place === target.place && !NOT_IN_A_STACK.includes(role));
  if (stack.length <= (target.piece ? 1 : 0)) return null;
  return h("div", { class: "stack" }, ...stack.map(({ face }) => counterPicture(board, face, 0.62)));
}

/** @param {Partial<Choice> | undefined} choice  What a click would do. */
export function consequences(choice) {
  if (!choice) return [];
  const results = Object.values(choice.odds?.questions ?? {})[0];
  const via = choice.route?.length ? ` by ${choice.route.join(" and ")}` : "";
  return [h("p", { class: "does" }, `${choice.label}${via}. ${choice.note ?? ""}`), results && chanceBar(results)];
}

export class Tooltip {
  element = h("div", { class: "tooltip", role: "tooltip", hidden: true });
  #timer = 0;

  /**
   * @param {Box} box
   * @param {Element | null} dock  It keeps to a corner of this, where beside the pointer it would hide small places.
   */
  constructor(box, dock) {
    this.box = box;
    this.dock = dock;
  }

  hide() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }

  /**
   * @param {Target} target
   * @param {Stage} stage
   * @param {import("../dom.js").Child[]} details  They follow the entries for the counter and the place.
   * @param {MouseEvent} at
   */
  show(target, stage, details, at) {
    if (this.dock) clearTimeout(this.#timer);
    else this.hide();
    this.#timer = setTimeout(
      () => {
        const { board } = this.box;
        const control = stage.sprites.find(({ id }) => id === `control:${target.place}`);
        const warning = stage.warnings[target.piece ?? ""];
        fill(
          this.element,
          target.piece !== undefined &&
            h(
              "div",
              { class: "row" },
              counterPicture(board, target.face ?? "", 0.8, plateOf(stage, target.piece)),
              this.#entry(target.face),
            ),
          warning && h("p", { class: "error" }, warning),
          target.place !== undefined && this.#entry(target.place, this.box.glossary[control?.face ?? ""]?.[0]),
          ...details,
        );
        this.element.hidden = false;
        const [left, top] = this.#corner(at);
        this.element.style.transform = `translate(${left}px, ${top}px)`;
      },
      this.dock ? DOCKED_DELAY_MILLISECONDS : DELAY_MILLISECONDS,
    );
  }

  /** @param {MouseEvent} at */
  #corner({ clientX: x, clientY: y }) {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const frame = this.dock?.getBoundingClientRect();
    if (frame && y < frame.bottom) {
      const left = frame.right - width - DOCK_MARGIN;
      const isInTheWay = x > left - 4 * OFFSET && y < frame.top + height + 4 * OFFSET;
      return [isInTheWay ? frame.left + DOCK_MARGIN : left, frame.top + DOCK_MARGIN];
    }
    const left = x + OFFSET + width > innerWidth ? x - OFFSET - width : x + OFFSET;
    return [Math.max(left, 0), Math.max(Math.min(y + OFFSET, innerHeight - height - 8), 0)];
  }

  /**
   * @param {string | undefined} key
   * @param {string} [aside]
   */
  #entry(key, aside) {
    const [title, ...lines] = this.box.glossary[key ?? ""] ?? [];
    const heading = h("strong", {}, title, aside && h("small", {}, aside));
    return h("div", { class: "entry" }, heading, ...lines.map((line) => h("span", {}, line)));
  }
}
