/** Shows a roll before it is made: its modifiers, and the exact chance of each result. */

/** @import { Likelihood, Modifier } from "../types.js" */
import { h } from "../dom.js";
import { caseLink } from "./reference.js";

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/**
 * @param {Modifier[]} modifiers
 * @param {string} totalLabel
 */
export function modifierTable(modifiers, totalLabel = "Total") {
  const rows = modifiers.map(({ label, value, case: ruleCase }) =>
    h("tr", {}, h("td", {}, label, caseLink(ruleCase)), h("td", { class: value < 0 ? "minus" : "" }, signed(value))),
  );
  const total = modifiers.reduce((sum, { value }) => sum + value, 0);
  const last = h("tr", { class: "total" }, h("td", {}, totalLabel), h("td", {}, String(total).replace("-", "−")));
  return h("table", { class: "modifiers" }, h("tbody", {}, ...rows, last));
}

/**
 * Only a certainty reads as 100%, and only an impossibility as 0%.
 * @param {number} ways
 * @param {number} outOf
 */
export function percent(ways, outOf) {
  const share = Math.round((100 * ways) / outOf);
  return `${ways === 0 || ways === outOf ? share : Math.min(Math.max(share, 1), 99)}%`;
}

/** @param {Likelihood[]} results */
export function chanceBar(results) {
  const parts = results.map(({ result, ways }) => {
    const part = h("i", { "data-result": result });
    part.style.flexGrow = String(ways);
    return part;
  });
  const legend = results.map(({ result, ways, out_of }) => {
    return h(
      "span",
      { "data-result": result },
      h("b", {}, percent(ways, out_of)),
      ` ${result} `,
      h("small", {}, `${ways}/${out_of}`),
    );
  });
  return h(
    "span",
    { class: "chances" },
    h("span", { class: "bar" }, ...parts),
    h("span", { class: "legend" }, ...legend),
  );
}
