/** A battle before its roll: the strengths, the shifts, the column of the table, and the chance of each result. */

/** @import { BattleSheet, Prospect } from "./shapes.js" */
import { h } from "../dom.js";
import { percent, signed } from "../table/odds.js";
import { caseLink } from "../table/reference.js";

const SUFFERERS = { good: "defender", "": "both", bad: "attacker" };

/** @param {[string, number]} column */
function columnCell([heading, chance]) {
  const cell = h("span", { class: chance > 0 ? "possible" : "" }, h("b", {}, heading));
  if (chance > 0 && chance < 1) cell.append(h("small", {}, percent(chance, 1)));
  cell.style.setProperty("--chance", String(chance));
  return cell;
}

/** @param {Prospect} prospect */
function resultRow({ result, words, chance, tone, rolls }) {
  const row = h(
    "tr",
    { class: tone },
    h("td", { class: "rolls" }, rolls.length > 1 ? `${rolls[0]}–${rolls.at(-1)}` : rolls[0]),
    h("th", {}, result),
    h("td", { class: "words" }, words),
    h("td", {}, percent(chance, 1)),
  );
  row.style.setProperty("--chance", String(chance));
  return row;
}

/** @param {Prospect[]} all */
function summary(all) {
  const prospects = all.filter(({ is_harmless }) => !is_harmless);
  const parts = Object.entries(SUFFERERS).flatMap(([tone, who]) => {
    const chance = prospects.reduce((sum, each) => sum + (each.tone === tone ? each.chance : 0), 0);
    return chance > 0
      ? h("span", { class: tone }, h("b", {}, percent(Math.round(chance * 1000), 1000)), ` ${who}`)
      : [];
  });
  return h("p", { class: "summary" }, "Hurt:", ...parts);
}

/** @param {BattleSheet} sheet */
export function battleSheet({
  title,
  attack,
  defence,
  odds,
  tone,
  ground,
  columns,
  shifts,
  modifiers = [],
  prospects,
  notes = [],
}) {
  /** @type {(caption: string, figure: string, kind?: string) => HTMLElement} */
  const figure = (caption, value, kind) => h("span", { class: kind }, h("small", {}, caption), h("b", {}, value));
  const toTheRoll = modifiers.map((each) => ({ ...each, label: `to the roll: ${each.label}` }));
  const shiftList = [...shifts, ...toTheRoll].map((shift) =>
    h(
      "span",
      { class: shift.value < 0 ? "minus" : "" },
      h("b", {}, signed(shift.value)),
      ` ${shift.label}`,
      caseLink(shift.case),
    ),
  );
  return h(
    "section",
    { class: "battle-sheet" },
    h("h3", {}, title),
    h(
      "div",
      { class: "figures" },
      figure("Attack", attack),
      figure("Defence", defence),
      figure("Column", odds, `column ${tone}`),
    ),
    h("p", { class: "shifts" }, h("span", {}, ground), ...shiftList),
    h("div", { class: "columns" }, ...columns.map(columnCell)),
    summary(prospects),
    h("table", {}, h("tbody", {}, ...prospects.map(resultRow))),
    ...notes.map((note) => h("p", { class: "note" }, note)),
  );
}
