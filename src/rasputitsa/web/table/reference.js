/** The rules summary, the game's settings, and help with the controls. */

/** @import { Box } from "../types.js" */
import { h, openDialog } from "../dom.js";
import { provenanceText } from "../start/setup.js";

const CONTROLS = [
  ["Why not?", "Click anything that does not glow, and the table names the rule."],
  ["Confirm", "A click that cannot be taken back waits for its button, or for a second click on the same spot."],
  ["Take back", "Esc puts a counter down. Undo, or Ctrl+Z, goes back as far as the last roll, draw or hand-over."],
  ["Look around", "Drag or use the arrow keys to pan; scroll, pinch, + and − zoom; 0 shows the whole map."],
  ["Enemy turns", "Space pauses the replay, and Esc skips to your next decision."],
];

/**
 * A case number. The table explains it on hover, and opens the summary there on a click.
 * @param {string | undefined} ruleCase
 */
export function caseLink(ruleCase) {
  return ruleCase ? h("small", { class: "case", "data-case": ruleCase }, ruleCase) : null;
}

/**
 * @param {Box} box
 * @param {string} [wanted]  The case to scroll to.
 */
export function openRules(box, wanted) {
  const cases = Object.entries(box.summary).map(([ruleCase, text]) =>
    h("div", { class: ruleCase === wanted ? "wanted" : "" }, h("dt", {}, ruleCase), h("dd", {}, text)),
  );
  const settings = box.options.map((option) => h("li", {}, `${option.title}: ${option.values[option.chosen]}`));
  const dialog = openDialog(
    "reference",
    h("h2", {}, `${box.title}: ${box.scenario.title}`),
    h("p", {}, `${box.scenario.length}. ${box.scenario.victory}`),
    h("details", {}, h("summary", {}, "Options and rulings in this game"), h("ul", {}, ...settings)),
    h("p", { class: "small" }, provenanceText(box.provenance)),
    h("h3", {}, "The rules in brief, by the rulebook's case numbers"),
    h("dl", {}, ...cases),
  );
  dialog.scrollTop = 0;
  dialog.querySelector(".wanted")?.scrollIntoView({ block: "center" });
}

/** @param {Record<string, string>} own  The game's topics. */
export function openHelp(own) {
  const rows = [...Object.entries(own), ...CONTROLS].map(([topic, text]) =>
    h("div", {}, h("dt", {}, topic), h("dd", {}, text)),
  );
  openDialog("reference help", h("h2", {}, "At the table"), h("dl", {}, ...rows));
}
