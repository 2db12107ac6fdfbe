/** The parts of `Panels` that suit any hex game. A game's own module exports them again. */

/** @import { GameEvent } from "../types.js" */

export const openingScales = { least: 0.55, most: 0.62 };
export const hasSectors = true;
export const chanceVerb = "rolls";
export const proportions = {
  clearance: 22,
  nameClearance: 0,
  head: 26,
  ringGap: 0,
  scale: 0.7,
  tagAt: { x: 30, y: -47 },
};
export const replay = { batch: 12, beats: 0.55 };

export const hexHelp = {
  Move: "Click a stack, then a shaded hex; each further click is a waypoint. Clicking another unit ends the move, and Shift+click moves onto it instead.",
  "One unit": "Rest the pointer on a stack and it fans out. The counters in the panel can be clicked too.",
  Attack:
    "Click the target, and every unit that can join is proposed. Click a stack or a counter to leave it out or bring it back.",
  Proposals:
    "Losses, retreats, advances and arrivals are drawn on the map. Accept them, or click what glows to do it your way.",
  Keys: "Enter presses the red button. N takes the next stack or target, H hides the counters, and C opens the charts.",
};

/**
 * What the enemy has done since a side last moved or fought. A spectator gets the phase in progress.
 * @param {GameEvent[]} events
 * @param {string | undefined} side
 */
export function recent(events, side) {
  const isOrder = (/** @type {GameEvent} */ { kind }) => kind === "move" || kind === "battle";
  if (!side)
    return events.slice(
      Math.max(
        events.findLastIndex(({ kind }) => kind === "phase"),
        0,
      ),
    );
  const own = events.findLastIndex((event) => isOrder(event) && event.side === side);
  const start = events.findIndex((event, at) => at > own && event.kind === "phase" && event.side !== side);
  const last = events.findLastIndex((event) => event.kind === "phase" && event.side !== side);
  const end = events.findIndex((event, at) => at > last && event.kind === "phase");
  return start < 0 ? [] : events.slice(start, end < 0 ? undefined : end);
}
