/** The ending screen, and saving a game to a file. */

/** @import { Box, GameEvent, Panels, Result, Stage } from "../types.js" */
import { button, capitalised, h, oneAtATime, openDialog } from "../dom.js";

/**
 * @param {Result} result
 * @param {Stage} stage
 */
export function verdict({ winners, level }, { sides }) {
  return winners.length
    ? `${new Intl.ListFormat("en-GB").format(winners.map((seat) => capitalised(sides[seat] ?? seat)))} victory`
    : capitalised(level);
}

/**
 * @param {GameEvent[]} events
 * @param {string[]} sides
 * @param {Record<string, string>} rows
 */
function tally(events, sides, rows) {
  /** @param {[string, string]} counted */
  const row = ([label, kind]) => {
    const counts = sides.map((side) => events.filter((event) => event.side === side && event.kind === kind).length);
    return h("tr", {}, h("td", {}, label), ...counts.map((count) => h("td", {}, count)));
  };
  return h(
    "table",
    { class: "modifiers" },
    h("thead", {}, h("tr", {}, h("td"), ...sides.map((side) => h("th", {}, capitalised(side))))),
    h("tbody", {}, ...Object.entries(rows).map(row)),
  );
}

/**
 * @param {{ box: Box, panels: Panels, result: Result, stage: Stage, events: GameEvent[], ownSeats: string[] }} game
 * @param {{ save: () => void, playAgain: () => void }} then
 */
export function openEnding({ box, panels, result, stage, events, ownSeats }, { save, playAgain }) {
  const [seat] = ownSeats;
  const isSolo = seat !== undefined && ownSeats.length === 1;
  const dialog = openDialog(
    "ending",
    h(
      "header",
      { "data-side": stage.sides[result.winners[0] ?? ""] },
      h("p", { class: "eyebrow" }, `${box.title}: ${box.scenario.title} · ${stage.period}`),
      h("h2", {}, verdict(result, stage)),
      h("p", {}, isSolo && (result.winners.includes(seat) ? "You have won. " : "You have lost. "), result.summary),
    ),
    h(
      "div",
      { class: "columns" },
      h("section", {}, h("h3", {}, "Score"), panels.score(stage)),
      h("section", {}, h("h3", {}, "The fighting"), tally(events, Object.values(stage.sides), panels.tally)),
    ),
    h(
      "p",
      { class: "row end" },
      button("Look at the map", () => dialog.close()),
      button("Save to a file", save),
      h("a", { class: "button", href: "#/" }, "Start page"),
      button("Play again", oneAtATime(playAgain), { class: "primary" }),
    ),
  );
}
