/** The sequence of play and the printed charts, in one dialog. */

/** @import { Box } from "../types.js" */
/** @import { Chart } from "./shapes.js" */
import { button, fill, h, openDialog } from "../dom.js";
import { recall, remember } from "../memory.js";
import { caseLink } from "../table/reference.js";

/** @typedef {{ title: string, contents: () => import("../dom.js").Child[] }} Page */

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
 * @param {object} [more]
 * @param {string} [more.wanted]  Otherwise the chart that was last looked at.
 * @param {string} [more.current]
 * @param {Record<string, Page>} [more.pages]  They come before the printed charts.
 */
export function openCharts(box, { wanted, current, pages } = {}) {
  const charts = { ...pages };
  for (const [name, chart] of Object.entries(/** @type {Record<string, Chart>} */ (box.cards))) {
    charts[name] = { title: chart.title, contents: () => chartTable(chart, current) };
  }
  const page = h("div", { class: "chart" });
  const tabs = Object.entries(charts).map(([name, { title }]) =>
    button(title, () => show(name), { "data-chart": name }),
  );
  /** @param {string} name */
  const show = (name) => {
    remember(`chart:${box.game}`, name);
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.chart === name);
    page.dataset.chart = name;
    fill(page, ...charts[name].contents());
    page.querySelector(".current")?.scrollIntoView({ block: "center" });
  };
  const name = wanted ?? recall(`chart:${box.game}`, "");
  openDialog("charts", h("div", { class: "switches" }, ...tabs), page);
  show(name in charts ? name : Object.keys(charts)[0]);
  tabs.find((tab) => tab.ariaPressed === "true")?.focus();
}
