/** The sequence of play and the printed charts, in one dialog. */

/** @import { Box } from "../types.js" */
/** @import { Chart } from "./shapes.js" */
import { button, fill, h, openDialog } from "../dom.js";
import { recall, remember } from "../memory.js";
import { caseLink } from "../table/reference.js";

/**
 * @param {Chart} chart
 * @param {string | undefined} current  The heading of a row to mark.
 */
function chartTable({ head, rows, notes, provenance, case: ruleCase }, current) {
  /** @param {string[]} cells */
  const row = ([heading, ...cells]) =>
    h(
      "tr",
      { class: heading === current && "current" },
      h("th", {}, heading),
      ...cells.map((cell) => h("td", {}, cell)),
    );
  return [
    h("table", {}, h("thead", {}, ...head.map(row)), h("tbody", {}, ...rows.map(row))),
    ...notes.map((note) => h("p", {}, note)),
    h("p", { class: "small" }, `These values are ${provenance}.`, caseLink(ruleCase)),
  ];
}

/**
 * @param {Box} box
 * @param {string} [wanted]  Otherwise the chart that was last looked at.
 * @param {string} [current]
 */
export function openCharts(box, wanted, current) {
  const charts = /** @type {Record<string, Chart>} */ (box.cards);
  const page = h("div", { class: "chart" });
  const tabs = Object.entries(charts).map(([name, { title }]) =>
    button(title, () => show(name), { "data-chart": name }),
  );
  /** @param {string} name */
  const show = (name) => {
    remember(`chart:${box.game}`, name);
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.chart === name);
    page.dataset.chart = name;
    fill(page, ...chartTable(charts[name], current));
  };
  const name = wanted ?? recall(`chart:${box.game}`, "");
  show(name in charts ? name : Object.keys(charts)[0]);
  openDialog("charts", h("div", { class: "switches" }, ...tabs), page);
  tabs.find((tab) => tab.ariaPressed === "true")?.focus();
}
