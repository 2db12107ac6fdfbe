/** The holding boxes beside the board. */

/** @import { Board, Stage, Token } from "../types.js" */
import { fill, h } from "../dom.js";
import { counterPicture } from "./counter.js";

const TRAY_SCALE = 0.44;

export class Trays {
  element = h("div", { class: "trays" });
  #contents = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Stage} stage */
  show({ trays }) {
    const contents = JSON.stringify(trays);
    if (contents === this.#contents) return;
    this.#contents = contents;
    const boxes = trays.map(({ title, tokens }) => {
      const leaders = tokens.filter(({ role }) => role === "leader");
      const others = tokens.filter(({ role }) => role !== "leader");
      const tabs = leaders.length > 0 && h("div", { class: "tabs" }, ...this.#piles(leaders));
      return h("section", {}, h("h3", {}, title), h("div", {}, ...this.#piles(others), tabs));
    });
    fill(this.element, ...boxes);
  }

  /**
   * Identical markers are one pile, and a click takes whichever may be taken.
   * @param {Token[]} tokens
   */
  #piles(tokens) {
    return [...Map.groupBy(tokens, (token) => token.face)].map(([face, alike]) =>
      h(
        "span",
        {
          class: "pile",
          "data-piece": alike[0]?.id,
          "data-pile": alike.map(({ id }) => id).join(" "),
          "data-face": face,
        },
        counterPicture(this.board, face, TRAY_SCALE),
        alike.length > 1 && h("b", {}, alike.length),
      ),
    );
  }

  /**
   * Has each pile stand for one of these counters, if it holds one, and returns the piles.
   * @param {string[]} wanted
   */
  offering(wanted) {
    const piles = /** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll("[data-piece]"));
    for (const { dataset } of piles) {
      const pile = dataset.pile?.split(" ") ?? [];
      dataset.piece = pile.find((id) => wanted.includes(id)) ?? pile[0];
    }
    return piles;
  }
}
