/** The parts of the header and the digest that hex games show alike. */

/** @import { GameEvent } from "../types.js" */
import { h } from "../dom.js";

/** @type {(text: string, side?: string | null) => HTMLElement} */
export const flag = (text, side) => h("span", { class: "flag", "data-side": side ?? undefined }, text);

/** @type {(at: number, now: number) => string} The class of a box on a track. */
export const tense = (at, now) => (at === now ? " current" : at < now ? " past" : "");

/**
 * @param {HTMLElement} element
 * @param {() => void} open
 */
export function opening(element, open) {
  element.classList.add("opens");
  element.addEventListener("click", open);
  return element;
}

/**
 * Such as "2 eliminated, 1 arrived", or nothing.
 * @param {GameEvent[]} events  Of one side.
 */
export function fortunes(events) {
  /** @param {string} wanted */
  const all = (wanted) => events.filter(({ kind, places }) => kind === wanted && places).length;
  const counts = { eliminated: all("eliminated"), reduced: all("loss"), arrived: all("arrival") };
  return Object.entries(counts)
    .flatMap(([what, count]) => (count ? `${count} ${what}` : []))
    .join(", ");
}
