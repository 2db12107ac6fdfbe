/** Details of the counter or place under the pointer. */

/** @import { Box, Choice, Stage } from "../types.js" */
/** @import { Target } from "./map.js" */
import { fill, h } from "../dom.js";
import { counterPicture } from "./map.js";
import { chanceBar } from "./odds.js";

const DELAY_MILLISECONDS = 280;
const OFFSET = 20;
const NOT_IN_A_STACK = ["control", "track", "vehicle", "cargo", "status"];

export class Tooltip {
  element = h("div", { class: "tooltip", role: "tooltip", hidden: true });
  #timer = 0;

  /** @param {Box} box */
  constructor(box) {
    this.box = box;
  }

  hide() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }

  /**
   * @param {Target} target
   * @param {Stage} stage
   * @param {Partial<Choice> | undefined} choice  What a click would do.
   * @param {MouseEvent} at
   */
  show(target, stage, choice, at) {
    this.hide();
    this.#timer = setTimeout(() => {
      const { board } = this.box;
      const stack = stage.sprites.filter(({ role, place }) => place === target.place && !NOT_IN_A_STACK.includes(role));
      const results = Object.values(choice?.odds?.questions ?? {})[0];
      const control = stage.sprites.find(({ id }) => id === `control:${target.place}`);
      const warning = stage.warnings[target.piece ?? ""];
      const via = choice?.route?.length ? ` by ${choice.route.join(" and ")}` : "";
      fill(
        this.element,
        target.piece !== undefined &&
          h("div", { class: "row" }, counterPicture(board, target.face ?? "", 0.8), this.#entry(target.face)),
        warning && h("p", { class: "error" }, warning),
        target.place !== undefined && this.#entry(target.place, this.box.glossary[control?.face ?? ""]?.[0]),
        stack.length > (target.piece ? 1 : 0) &&
          h("div", { class: "stack" }, ...stack.map(({ face }) => counterPicture(board, face, 0.62))),
        choice && h("p", { class: "does" }, `${choice.label}${via}. ${choice.note ?? ""}`),
        results && chanceBar(results),
      );
      this.element.hidden = false;
      const { offsetWidth: width, offsetHeight: height } = this.element;
      const left = at.clientX + OFFSET + width > innerWidth ? at.clientX - OFFSET - width : at.clientX + OFFSET;
      const top = Math.max(Math.min(at.clientY + OFFSET, innerHeight - height - 8), 0);
      this.element.style.transform = `translate(${Math.max(left, 0)}px, ${top}px)`;
    }, DELAY_MILLISECONDS);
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
