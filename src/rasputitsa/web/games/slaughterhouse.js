/** Slaughterhouse's own panels: its tracks and its score. */

/** @import { Box, GameEvent, Modifier, Stage } from "../types.js" */
import { capitalised, h } from "../dom.js";
import { modifierTable } from "../table/odds.js";
import { track } from "../table/tracks.js";

/**
 * @typedef {object} Tracks
 * @property {number} turn
 * @property {{ name: string, weather: string }[]} turns
 * @property {string} phase
 * @property {boolean} in_maneuvers
 * @property {number} impulse
 * @property {number} first_impulse
 * @property {number} last_impulse
 * @property {string} phasing
 * @property {string | null} advantage
 * @property {boolean} paused
 * @property {boolean} combined_operations
 * @property {boolean} hedgehog
 * @property {boolean} hitler_in_command
 * @property {Record<string, number>} replacements
 * @property {number} victory_points
 * @property {Modifier[]} victory_sources
 * @property {number} points_needed
 * @property {string} victory_condition
 */

export const openingScales = { least: 0.42, most: 0.55 };
export const chanceVerb = "rolls";
export const tally = {
  "Attacks made": "battle",
  "Cities taken": "capture",
  "Units lost": "eliminated",
  Retreats: "retreat",
};
export const help = {
  Move: "Click a glowing counter, then a glowing place. Its leader goes along unless you leave him.",
  Attack: "Move units in with the enemy, then press Assault. You see the odds before you roll.",
};

/** @param {Stage} stage */
const tracksOf = (stage) => /** @type {Tracks} */ (stage.tracks);

/** @param {Tracks} now */
function turnTrack(now) {
  const boxes = now.turns.map(({ name, weather }, index) => {
    const title = `${name}: ${weather}`;
    return h("i", { class: `box ${weather}${index + 1 === now.turn ? " current" : ""}`, title }, index + 1);
  });
  const { name = "", weather = "" } = now.turns[now.turn - 1] ?? {};
  const shortName = name.replace(/([A-Z][a-z]{2})[a-z]+/g, "$1");
  return track("turn", shortName, name, ...boxes, h("span", { class: "flag" }, capitalised(weather)));
}

/** @param {Tracks} now */
function impulseTrack(now) {
  const boxes = Array.from({ length: now.last_impulse + 1 }, (_, impulse) => {
    const isCurrent = now.in_maneuvers && impulse === now.impulse;
    const state = isCurrent
      ? " current"
      : impulse < (now.in_maneuvers ? now.impulse : now.first_impulse)
        ? " past"
        : "";
    return h("i", { class: `box${state}`, "data-side": isCurrent ? now.phasing : undefined }, impulse);
  });
  const caption = now.in_maneuvers ? `${capitalised(now.phasing)} impulse ${now.impulse}` : now.phase;
  const explanation = "An Axis Logistics roll under this number ends the phase; one equal to it brings a Pause (6.3.1)";
  return track("impulse", caption, explanation, ...boxes);
}

/** @param {Stage} stage */
export function tracks(stage) {
  const now = tracksOf(stage);
  const sources = now.victory_sources.map(({ label, value }) => `${label} ${value}`).join(", ");
  /** @type {(text: string, side?: string | null) => HTMLElement} */
  const flag = (text, side) => h("span", { class: "flag", "data-side": side ?? undefined }, text);
  return [
    turnTrack(now),
    impulseTrack(now),
    track(
      "logistics",
      "Axis logistics",
      "The Axis cannot assault in a Pause (14.2) or a Hedgehog (11.1)",
      h("span", { class: `flag${now.paused ? " alarm" : ""}` }, now.paused ? "Pause" : "Blitz"),
      now.combined_operations && flag("Combined"),
      now.hedgehog && flag("Hedgehog"),
      now.hitler_in_command && flag("Hitler"),
    ),
    track(
      "advantage",
      "Advantage",
      "Spending it gives it to the other side (11.0)",
      flag(capitalised(now.advantage ?? "spent"), now.advantage),
    ),
    track(
      "replacements",
      "Saved RPs",
      "Replacement Points: Axis, then Soviet (12.0)",
      ...Object.entries(now.replacements).map(([side, points]) =>
        flag(`${capitalised(side).charAt(0)} ${points}`, side),
      ),
    ),
    track(
      "score",
      "Axis VP",
      `${now.victory_condition}\n${sources || "None yet"}`,
      h("b", { class: now.victory_points >= now.points_needed ? "enough" : "" }, now.victory_points),
      h("span", {}, `of ${now.points_needed}`),
    ),
  ];
}

/** @param {Stage} stage */
export function score(stage) {
  const now = tracksOf(stage);
  return h(
    "div",
    {},
    modifierTable(now.victory_sources, "Axis Victory Points"),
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
  /** @param {string} kind */
  const units = (kind) => all(kind).map(({ pieces }) => glossary[pieces?.[0] ?? ""]?.[0]);
  const eliminated = units("eliminated");
  const lists = {
    "Taken by the Axis": all("capture", "axis").map(({ places }) => places?.[0]),
    "Taken by the Soviets": all("capture", "soviet").map(({ places }) => places?.[0]),
    Eliminated: eliminated,
    Reduced: units("loss").filter((name) => !eliminated.includes(name)),
  };
  return [
    ...Object.entries(lists).flatMap(([title, names]) => (names.length ? `${title}: ${names.join(", ")}` : [])),
    ...[...all("peace"), ...all("advantage").slice(0, 1), ...all("pause").slice(-1)].map(({ text }) => text),
  ];
}
