/** The header, score and digest of both editions. The tools for moving and fighting are those of any hex game. */

/** @import { Box, GameEvent, Stage } from "../../types.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Tracks } from "./shapes.js" */
import { capitalised, h } from "../../dom.js";
import { openCharts } from "../../hex/charts.js";
import { HexDesk } from "../../hex/desk.js";
import { flag, fortunes, opening, tense } from "../../hex/header.js";
import { hexHelp } from "../../hex/panels.js";
import { modifierTable } from "../../table/odds.js";
import { track } from "../../table/tracks.js";
import { pages } from "./pages.js";
import { sizeOf, tracksOf } from "./shapes.js";

export { chanceVerb, hasSectors, proportions, recent, replay } from "../../hex/panels.js";
export { pages };

const MOST_NUMBERED_TURNS = 12;

export const openingScales = { least: 0.47, most: 0.55 };
export const tally = {
  "Attacks and overruns": "battle",
  "Cities and ports taken": "control",
  "Steps lost by survivors": "loss",
  "Units eliminated": "eliminated",
};
export const help = {
  ...hexHelp,
  Overrun: "With units in hand, each enemy stack that they could overrun shows its odds. Click it, and confirm.",
  "Other moves": "Drops, sea moves and strategic moves are listed beside the map for as long as they are open.",
  Supply:
    "With a depot or HQ in hand, a hex shows how many units would gain and lose supply. Point at it to see which.",
  Overlays:
    "A and S show Axis and Soviet supply, R air and Leader ranges, Z the zones of control, and F the front. M hides the overview.",
};

/** @param {Table} table */
export const desk = (table) =>
  new HexDesk(
    table,
    [
      { name: "axis-supply", label: "Axis supply", key: "a" },
      { name: "soviet-supply", label: "Soviet supply", key: "s" },
      { name: "ranges", label: "Ranges", key: "r", isOn: true },
      { name: "zones", label: "ZOCs", key: "z" },
      { name: "front", label: "Front", key: "f" },
    ],
    { isLarge: true },
  );

/** @param {Tracks} now */
function turnTrack({ turn: current, turns }) {
  const isLong = turns.length > MOST_NUMBERED_TURNS;
  const boxes = turns.map(({ turn, name, weather, production }) =>
    h(
      "i",
      {
        class: `box ${weather}${tense(turn, current)}${isLong && turn !== current ? " slim" : ""}${production ? " productive" : ""}`,
        title: `${turn}: ${name}, ${weather}${production ? ", production" : ""}`,
      },
      (!isLong || turn === current) && turn,
    ),
  );
  const { name, weather, winter, production } = turns.find(({ turn }) => turn === current) ?? turns[0];
  const caption = [name, capitalised(weather) + (winter ? ` +${winter}` : ""), ...(production ? ["Production"] : [])];
  return track("turn", caption.join(" · "), "Click for the turn track and the reinforcements", ...boxes);
}

/** @param {Tracks} now */
function phaseTrack({ phase, phases }) {
  const current = phases.includes(phase) ? phases.indexOf(phase) : phase === "Deployment" ? -1 : phases.length;
  const boxes = phases.map((name, at) => {
    const [first, second] = name.split(" ");
    const side = { Axis: "axis", Panzer: "axis", Soviet: "soviet" }[first];
    const letter = (side && first !== "Panzer" ? second : first).charAt(0);
    return h("i", { class: `box phase${tense(at, current)}`, "data-side": side, title: name }, letter);
  });
  return track("phase", phase, "Click for the sequence of play", ...boxes);
}

/** @param {Tracks} now */
function scoreTrack({ score: points, level, levels, victory_condition }) {
  const bands = levels.map(({ name, winner, least }) =>
    h("i", {
      class: `band${name === level.name ? " current" : ""}`,
      "data-side": winner || undefined,
      title: `${name}: from ${least}`,
    }),
  );
  return track("score", `Now: ${level.name}`, victory_condition, h("b", {}, points), ...bands);
}

/**
 * @param {Stage} stage
 * @param {Box} box
 */
export function tracks(stage, box) {
  const now = tracksOf(stage);
  const cups = Object.entries(now.cups).map(([grade, cup]) => flag(`${grade} ${sizeOf(cup)}`, "soviet"));
  const offMap = stage.trays.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const byPage = {
    turns: turnTrack(now),
    sequence: phaseTrack(now),
    cups: track("cups", "Cups", "Click for the strength markers that are left", ...cups),
    boxes: track("boxes", "Boxes", "Click for the counters that are off the map", flag(String(offMap))),
    score: scoreTrack(now),
  };
  return Object.entries(byPage).map(([wanted, element]) =>
    opening(element, () => openCharts(box, { wanted, current: now.phase, pages: pages(stage, box) })),
  );
}

/** @param {Stage} stage */
export function score(stage) {
  const now = tracksOf(stage);
  return h(
    "div",
    {},
    modifierTable(now.score_sources, "Axis victory points"),
    h("p", { class: "small" }, now.victory_condition),
  );
}

/**
 * @param {GameEvent[]} events
 * @param {Box} box
 */
export function digest(events, { glossary }) {
  const lines = Object.entries({ axis: "Axis", soviet: "Soviets" }).flatMap(([side, name]) => {
    const own = events.filter((event) => event.side === side);
    const taken = own.flatMap(({ kind, places = [] }) => (kind === "control" && glossary[places[0]]?.[0]) || []);
    const units = fortunes(own);
    return [
      ...(taken.length ? [`Taken by the ${name}: ${taken.join(", ")}`] : []),
      ...(units ? [`${capitalised(side)} units: ${units}`] : []),
    ];
  });
  const news = events.filter(({ kind }) => ["production", "surrender"].includes(kind));
  return [...lines, ...news.map(({ text }) => text)];
}
