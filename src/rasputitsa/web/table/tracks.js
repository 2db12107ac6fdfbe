/** The pieces that a game builds its header from. */

import { h } from "../dom.js";

/**
 * @param {string} name
 * @param {string} caption
 * @param {string} explanation
 * @param {import("../dom.js").Child[]} contents
 */
export function track(name, caption, explanation, ...contents) {
  return h("section", { "data-track": name, title: explanation }, h("small", {}, caption), h("div", {}, ...contents));
}
