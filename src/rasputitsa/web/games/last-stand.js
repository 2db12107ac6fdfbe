/** Last Stand's own panels: its tracks, score and digest. The tools for moving and fighting are those of any hex game. */

/** @import { Box, GameEvent, Modifier, Stage } from "../types.js" */
/** @import { Table } from "../table/table.js" */
import { capitalised, counted, h } from "../dom.js";
import { openCharts } from "../hex/charts.js";
import { HexDesk } from "../hex/desk.js";
import { flag, fortunes, opening, tense } from "../hex/header.js";
import { hexHelp } from "../hex/panels.js";
import { modifierTable } from "../table/odds.js";
import { track } from "../table/tracks.js";

export { chanceVerb, hasSectors, openingScales, proportions, recent, replay } from "../hex/panels.js";

/**
 * @typedef {object} Tracks
 * @property {number} turn
 * @property {string} turn_name
 * @property {[number, string][]} turns  Each with its usual weather.
 * @property {string} weather
 * @property {string} phase
 * @property {string[]} phases
 * @property {Record<string, number>} air
 * @property {number} damage
 * @property {number} damage_shift
 * @property {number | null} next_shift_at
 * @property {number} final_damage
 * @property {Modifier[]} final_sources
 * @property {string | null} leader
 * @property {string} level
 * @property {string} victory_condition
 * @property {boolean} has_morale
 * @property {number | null} morale
 * @property {number} morale_floor
 */

export const tally = {
  "Attacks and overruns": "battle",
  "Objectives taken": "capture",
  "Units reduced": "loss",
  "Units lost": "eliminated",
  "Air points flown": "air",
};
export const help = {
  ...hexHelp,
  Overrun: "With units in hand, each enemy stack that they could overrun shows its odds. Click it, and confirm.",
  Overlays: "G and S show German and Soviet supply, Z the zones of control, and F the front line.",
};

/** @param {Table} table */
export const desk = (table) =>
  new HexDesk(table, [
    { name: "german-supply", label: "German supply", key: "g" },
    { name: "soviet-supply", label: "Soviet supply", key: "s" },
    { name: "zones", label: "ZOCs", key: "z" },
    { name: "front", label: "Front", key: "f" },
  ]);

/** @param {Stage} stage */
const tracksOf = (stage) => /** @type {Tracks} */ (stage.tracks);

/** @param {Tracks} now */
const standing = ({ leader, level }) => (leader ? `${capitalised(leader)} ${level.toLowerCase()}` : level);

/**
 * @param {Tracks} now
 * @param {Box} box
 */
function calendar(now, box) {
  const turns = now.turns.map(([turn, weather]) => h("i", { class: `box ${weather}${tense(turn, now.turn)}` }, turn));
  const current = now.phases.indexOf(now.phase);
  const phases = now.phases.map((name, at) => {
    const [side, kind] = name.split(" ");
    return h(
      "i",
      { class: `box phase${tense(at, current)}`, "data-side": side.toLowerCase(), title: name },
      kind.charAt(0),
    );
  });
  const turnTrack = track(
    "turn",
    `${now.turn_name} · ${capitalised(now.weather)}`,
    "Click for the turn track",
    ...turns,
  );
  const phaseTrack = track("phase", now.phase, "Click for the sequence of play", ...phases);
  return [
    opening(turnTrack, () => openCharts(box, { wanted: "turns", current: `${now.turn}: ${now.turn_name}` })),
    opening(phaseTrack, () => openCharts(box, { wanted: "sequence", current: now.phase })),
  ];
}

/** @param {Tracks} now */
function moraleTrack({ morale, morale_floor }) {
  const explanation = "The government surrenders when Damage passes this secret value. The German looks at 13 (8.3)";
  return track("morale", "Morale", explanation, h("b", {}, morale ?? (morale_floor ? `≥${morale_floor}` : "?")));
}

/**
 * @param {Stage} stage
 * @param {Box} box
 */
export function tracks(stage, box) {
  const now = tracksOf(stage);
  const next = now.next_shift_at === null ? "" : ` The next comes at ${now.next_shift_at}.`;
  const sources = now.final_sources.map(({ label, value }) => `${label}: ${value}`).join("\n");
  return [
    ...calendar(now, box),
    track(
      "air",
      "Air points",
      "Each shifts one battle two columns. They are not saved for the next turn (9.2)",
      ...Object.entries(now.air).map(([side, points]) => flag(`${side.charAt(0).toUpperCase()} ${points}`, side)),
    ),
    track(
      "damage",
      "Damage",
      `German attacks shift ${counted(now.damage_shift, "column")} for it (6.35).${next}`,
      h("b", {}, now.damage),
      h("span", { class: `flag${now.damage_shift ? " alarm" : ""}` }, `+${now.damage_shift} col.`),
    ),
    ...(now.has_morale ? [moraleTrack(now)] : []),
    track(
      "score",
      "If it ended now",
      `${standing(now)}.\n${sources}\n${now.victory_condition}`,
      h("b", {}, now.final_damage),
      flag(capitalised(now.leader ?? "draw"), now.leader),
    ),
  ];
}

/** @param {Stage} stage */
export function score(stage) {
  const now = tracksOf(stage);
  return h(
    "div",
    {},
    modifierTable(now.final_sources, "Final Damage"),
    h("p", { class: "small" }, now.victory_condition),
  );
}

/**
 * @param {GameEvent[]} events
 * @param {Box} box
 */
export function digest(events, { glossary }) {
  /** @type {(kind: string, side?: string) => GameEvent[]} */
  const all = (kind, side) => events.filter((event) => event.kind === kind && (!side || event.side === side));
  const lines = ["german", "soviet"].flatMap((side) => {
    const taken = all("capture", side).map(({ places }) => glossary[places?.[0] ?? ""]?.[0]);
    const units = fortunes(events.filter((event) => event.side === side));
    return [
      ...(taken.length ? [`Taken by the ${capitalised(side)}s: ${taken.join(", ")}`] : []),
      ...(units ? [`${capitalised(side)} units: ${units}`] : []),
    ];
  });
  return [...lines, ...[...all("morale"), ...all("weather")].map(({ text }) => text)];
}
