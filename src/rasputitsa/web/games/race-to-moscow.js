/** 1941: Race to Moscow's own panels: its tracks and its score. Its cards and routes are in the folder beside this. */

/** @import { Box, GameEvent, Stage } from "../types.js" */
/** @import { Table } from "../table/table.js" */
import { capitalised, h } from "../dom.js";
import { track } from "../table/tracks.js";
import { counts, icon } from "./race-to-moscow/cards.js";
import { RaceDesk } from "./race-to-moscow/desk.js";
import { tracksOf } from "./race-to-moscow/shapes.js";

const LOW_POOL = 1;

export const openingScales = { least: 0.38, most: 0.42 };
export const chanceVerb = "draws";
export const tally = {
  "Areas taken": "capture",
  "Areas encircled": "encircle",
  Fights: "battle",
  "Loads carried": "haul",
  "Armies halted": "halt",
};
export const help = {
  Move: "Click a glowing Army, then a glowing area. Each shows the chance of taking it; point at it for the details, and what it would encircle.",
  Supply:
    "Take Supplies at your base, then Transport Supplies: choose a load and a destination, and the table proposes the trucks and trains. The rest of a long route is remembered.",
  Load: "An Army uses only what is on its card. Press Load on the card to take up what lies in its area.",
  Cards: "Click a card in your hand to play it, an OKH card to take it, or a deck to see what is left in it.",
  "The clock":
    "Most turns take a marker from the Soviet pool, and the game ends when it is empty. Fights and encirclements put markers back. Red rings show what the Soviets may do after this turn.",
};

/** @param {Table} table */
export const desk = (table) => new RaceDesk(table);

/**
 * @param {Stage} stage
 * @param {Box} box
 */
export function tracks(stage, box) {
  const now = tracksOf(stage);
  const pool = now.pool_armor === null ? "" : `${now.pool - now.pool_armor} infantry, ${now.pool_armor} armor`;
  const medals = now.players.map(({ colour, medals }) => [colour, medals]);
  if (now.soviet_medals !== null) medals.push(["soviet", now.soviet_medals]);
  return [
    track(
      "round",
      "Round",
      "Each player takes a turn, in the order shown under Medals (6)",
      h("b", {}, now.round),
      now.is_last_round && h("span", { class: "flag alarm" }, "Last"),
    ),
    track(
      "actions",
      "Actions left",
      "Core actions left in this turn. Bonus actions are free (7)",
      h("b", {}, now.actions_left),
      now.active && h("span", { class: "flag", "data-side": now.active }, capitalised(now.active)),
    ),
    track(
      "pool",
      "Soviet pool",
      "The round in which the last marker is placed ends the game (6)",
      icon(box, "soviet", 22),
      h("b", { class: now.pool <= LOW_POOL ? "enough" : "" }, now.pool),
      pool && h("small", {}, pool),
    ),
    track(
      "trains",
      "Trains in Stock",
      "Whoever takes the last train starts a Theater Re-organization (8.7)",
      icon(box, "train", 22),
      h("b", {}, now.stock_trains),
    ),
    track(
      "stock",
      "Supply Stock",
      "Fuel, ammo and food. Whatever Armies spend returns here (8.4)",
      counts(box, now.stock, true),
    ),
    track(
      "medals",
      "Medals",
      "The most medals win if no Victory area is taken (5)",
      ...medals.map(([side, count]) =>
        h("span", { class: "flag", "data-side": side }, `${capitalised(`${side}`)} ${count}`),
      ),
    ),
  ];
}

/** @param {Stage} stage */
export function score(stage) {
  const { players, soviet_medals } = tracksOf(stage);
  /** @type {(label: string, values: (number | undefined)[], kind?: string) => HTMLElement} */
  const row = (label, values, kind) =>
    h("tr", { class: kind }, h("td", {}, label), ...values.map((value) => h("td", {}, value)));
  const sources = Object.keys(players[0]?.medal_sources ?? {});
  return h(
    "div",
    {},
    h(
      "table",
      { class: "modifiers" },
      h("thead", {}, h("tr", {}, h("td"), ...players.map(({ colour }) => h("th", {}, capitalised(colour))))),
      h(
        "tbody",
        {},
        ...sources.map((source) =>
          row(
            source,
            players.map(({ medal_sources }) => medal_sources[source]),
          ),
        ),
        row(
          "Medals",
          players.map(({ medals }) => medals),
          "total",
        ),
        row(
          "Encircled cards",
          players.map(({ encircled }) => encircled),
        ),
      ),
    ),
    soviet_medals !== null && h("p", { class: "small" }, `Medals left on the map for the Soviets: ${soviet_medals}`),
  );
}

/** @param {GameEvent[]} events */
export function digest(events) {
  const taken = events.filter(({ kind }) => kind === "capture" || kind === "encircle");
  /** @type {(title: string, some: GameEvent[]) => string[]} */
  const line = (title, some) => (some.length ? [`${title}: ${some.map(({ places }) => places?.[0]).join(", ")}`] : []);
  const of = (/** @type {string} */ wanted) => events.filter(({ kind }) => kind === wanted);
  return [
    ...[...Map.groupBy(taken, ({ side }) => side ?? "")].flatMap(([side, some]) =>
      line(`Taken by ${capitalised(side)}`, some),
    ),
    ...line("Retaken by the Soviets", of("counter-attack")),
    ...line(
      "New Soviet markers",
      of("marker").filter(({ places }) => places),
    ),
    ...["partisans", "reorganization", "halt", "warning"].flatMap((kind) => of(kind).map(({ text }) => text)),
  ];
}
