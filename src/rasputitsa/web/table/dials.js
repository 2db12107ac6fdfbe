/** Plus and minus buttons for a mix of things. */

/** @import { Amounts } from "../types.js" */
import { button, capitalised, h } from "../dom.js";

/** @param {Amounts} amounts */
export function total(amounts) {
  return Object.values(amounts).reduce((sum, amount) => sum + amount, 0);
}

/**
 * Of the mixes with that much of one kind, the one that changes least of the rest.
 * @param {Amounts[]} mixes
 * @param {Amounts} from
 * @param {string} kind
 * @param {number} amount
 */
export function nearest(mixes, from, kind, amount) {
  /** @param {Amounts} mix */
  const change = (mix) => Object.keys(from).reduce((sum, key) => sum + Math.abs((mix[key] ?? 0) - (from[key] ?? 0)), 0);
  return mixes
    .filter((mix) => mix[kind] === amount)
    .toSorted((a, b) => change(a) - change(b))
    .at(0);
}

/**
 * @param {Amounts} amounts
 * @param {(kind: string) => Node | null} icon
 * @param {(kind: string, amount: number) => Amounts | undefined} turned  The mix after a turn, if it is allowed.
 * @param {(amounts: Amounts) => void} set
 */
export function dials(amounts, icon, turned, set) {
  const each = Object.entries(amounts).map(([kind, amount]) => {
    /** @type {(sign: string, word: string, step: number) => HTMLElement} */
    const knob = (sign, word, step) => {
      const mix = turned(kind, amount + step);
      return button(sign, () => mix && set(mix), { "aria-label": `${word} ${kind}`, disabled: !mix });
    };
    const name = h("span", {}, icon(kind), capitalised(kind));
    return h(
      "div",
      { class: "dial", "data-kind": kind },
      name,
      knob("−", "Less", -1),
      h("b", {}, amount),
      knob("+", "More", 1),
    );
  });
  return h("div", { class: "dials" }, ...each);
}
