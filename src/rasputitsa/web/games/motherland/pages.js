/** The pages beside the charts that follow the game: the turn track, the boxes, the cups and the score. */

/** @import { Box, Stage } from "../../types.js" */
/** @import { Page } from "../../hex/charts.js" */
/** @import { Tracks } from "./shapes.js" */
import { capitalised, h } from "../../dom.js";
import { counterPicture } from "../../table/counter.js";
import { modifierTable } from "../../table/odds.js";
import { sizeOf, tracksOf } from "./shapes.js";

const PILE_SCALE = 0.42;
const PLATE_SCALE = 0.62;

/**
 * @param {Box} box
 * @param {[string, number][]} counts  By face.
 */
function piles({ board, glossary }, counts, scale = PILE_SCALE) {
  const pile = (/** @type {[string, number]} */ [face, count]) =>
    h(
      "span",
      { class: "pile", title: glossary[face]?.join("\n") },
      counterPicture(board, face, scale),
      count > 1 && h("b", {}, count),
    );
  return h("div", { class: "piles" }, ...counts.map(pile));
}

/** @type {(faces: string[]) => [string, number][]} */
const tallied = (faces) => [...Map.groupBy(faces, String)].map(([face, alike]) => [face, alike.length]);

/** @type {(heads: string[], rows: Node[]) => HTMLElement} */
const table = (heads, rows) =>
  h("table", {}, h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", {}, head)))), h("tbody", {}, ...rows));

/**
 * @param {Tracks} now
 * @param {Box} box
 */
function turnTrack({ turn: current, turns, arrivals, assets_lost }, box) {
  const hasProduction = turns.some(({ production }) => production);
  const rows = turns.map(({ turn, name, weather, winter, production, events }) =>
    h(
      "tr",
      { class: turn === current ? "current" : turn < current && "bygone" },
      h("th", {}, `${turn}: ${name}`),
      h("td", { "data-weather": weather }, capitalised(weather), winter > 0 && `\u00a0+${winter}`),
      hasProduction && h("td", {}, production || ""),
      h("td", {}, ...events.map((text) => h("p", {}, text)), piles(box, tallied(arrivals[turn] ?? []))),
    ),
  );
  const production = `The Soviets get support on a production turn if they have lost fewer economic assets than its number. They have lost ${assets_lost}. `;
  return [
    h("p", {}, hasProduction && production, "In snow, the figure is added to every combat roll."),
    table(["Turn", "Weather", ...(hasProduction ? ["Production"] : []), "Events and reinforcements"], rows),
  ];
}

/**
 * @param {Stage} stage
 * @param {Box} box
 */
function boxes({ trays }, box) {
  const rows = trays.map(({ title, tokens }) =>
    h(
      "tr",
      {},
      h("th", {}, `${title} (${tokens.length})`),
      h("td", {}, piles(box, tallied(tokens.map(({ face }) => face)))),
    ),
  );
  return [rows.length > 0 ? table(["Box", "Counters"], rows) : h("p", {}, "Every box is empty.")];
}

/**
 * @param {Tracks} now
 * @param {Box} box
 */
function cupsPage({ cups, spent_markers }, box) {
  const rows = Object.entries(cups).map(([grade, cup]) =>
    h(
      "tr",
      {},
      h("th", {}, `Class ${grade} (${sizeOf(cup)})`),
      ...[cup, spent_markers[grade]].map((pile) => h("td", {}, piles(box, Object.entries(pile), PLATE_SCALE))),
    ),
  );
  return [
    table(["Cup", "Markers in it", "Early markers that are spent"], rows),
    h("p", {}, "A Soviet army draws its strength blind, when it first fights or ends a turn next to the enemy."),
  ];
}

/** @param {Tracks} now */
function bands({ levels, level: reached, score }) {
  const rows = levels.map(({ least, name, winner }, at) => {
    const next = levels[at + 1]?.least;
    const away =
      least > score ? `+${least - score}` : next !== undefined && next <= score ? `−${score - next + 1}` : "now";
    return h(
      "tr",
      { class: name === reached.name && "current", "data-side": winner || undefined },
      h("th", {}, name),
      h("td", {}, next === undefined ? `${least} or more` : `${least} to ${next - 1}`),
      h("td", {}, away),
    );
  });
  return table(["Result", "Axis points", "From here"], rows.toReversed());
}

/** @param {Tracks} now */
const scorePage = (now) => [
  h("div", { class: "standings" }, modifierTable(now.score_sources, "If it ended now"), bands(now)),
  h("p", {}, now.victory_condition),
];

/**
 * @param {Stage} stage
 * @param {Box} box
 * @returns {Record<string, Page>}
 */
export function pages(stage, box) {
  const now = tracksOf(stage);
  return {
    turns: { title: "Turn track", contents: () => turnTrack(now, box) },
    boxes: { title: "Boxes", contents: () => boxes(stage, box) },
    cups: { title: "Cups", contents: () => cupsPage(now, box) },
    score: { title: "Score", contents: () => scorePage(now) },
  };
}
