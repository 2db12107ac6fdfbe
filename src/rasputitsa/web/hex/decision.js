/** The panel beside a hex map: the proposed answer first, then the counters in question, then everything else. */

/** @import { Choice, Prompt, Stage } from "../types.js" */
/** @import { Hands } from "../table/panel.js" */
/** @import { Plan } from "./shapes.js" */
import { h } from "../dom.js";
import { choiceButton, choiceGroups } from "../table/panel.js";

const MOST_IN_A_ROSTER = 15;
const MOST_WITH_NONE_IN_HAND = 8;

/**
 * A battle sheet says more than the odds on a button would; and the roll that follows the end of a stage is only the
 * first of many, so its odds would mislead.
 * @param {Choice} choice
 * @param {unknown} sheet
 */
export function withUsefulOdds(choice, sheet) {
  return sheet || ["done", "end-phase"].includes(choice.actions[0]) ? { ...choice, odds: undefined } : choice;
}

/**
 * The button that Enter presses.
 * @param {Plan} plan
 * @param {Hands} hands
 */
export function proposedButton(plan, hands) {
  const element = choiceButton({ ...plan, group: undefined }, hands);
  element.classList.add("proposed");
  element.title = "Enter";
  return element;
}

/**
 * The units that a decision is about, and those that it offers if they are few or off the map.
 * @param {Prompt} prompt
 * @param {Prompt} base  Of the gesture: with a unit from off the map in hand, the others stay on offer.
 * @param {Stage} stage
 */
export function roster({ pieces, choices, guide }, base, stage) {
  const inTrays = stage.trays.flatMap(({ tokens }) => tokens);
  const isOffMap = (/** @type {string} */ id) => inTrays.some((token) => token.id === id);
  const piecesOf = (/** @type {Choice[]} */ all) =>
    all.flatMap(({ piece, is_adjustment }) => (!is_adjustment && piece) || []);
  const offered = [...piecesOf(choices), ...(pieces.some(isOffMap) ? piecesOf(base.choices).filter(isOffMap) : [])];
  const isFew =
    new Set([...pieces, ...offered]).size <= (pieces.length > 0 ? MOST_IN_A_ROSTER : MOST_WITH_NONE_IN_HAND);
  const ids = new Set([...pieces, ...(isFew ? offered : offered.filter(isOffMap))]);
  if (guide?.conversions || (ids.size === 1 && offered.length === 0 && !guide?.battle)) return [];
  return [...stage.sprites, ...inTrays]
    .filter(({ id }) => ids.has(id))
    .map((unit) => ({ id: unit.id, face: unit.face, place: "x" in unit ? unit.place : undefined }));
}

/**
 * @param {Prompt} prompt
 * @param {Hands} hands
 */
function muteButton({ guide }, hands) {
  if (!guide?.may_mute) return null;
  const label = `Decline, and don't ask again ${guide.may_mute === "turn" ? "this turn" : "in this game"}`;
  const choose = () => hands.declineAndMute(guide.may_mute === "game");
  return choiceButton({ actions: ["mute"], label, group: "mute" }, { ...hands, choose });
}

/**
 * @param {Prompt} prompt
 * @param {Hands} hands
 * @param {{ counters: Node[], sheet: Node, next: Node | null }} parts
 */
export function hexPanel(prompt, hands, { counters, sheet, next }) {
  const { proposals = [], buttons = [], battle, notes = [], conversions } = prompt.guide ?? {};
  const offered = conversions ? [] : prompt.choices.filter((choice) => !choice.on_map);
  const choices = offered.map((choice) => withUsefulOdds(choice, battle));
  const proposed = proposals[0] ?? choices.find((choice) => choice.is_proposed);
  const isProposed = (/** @type {Plan} */ { actions }) => proposals.some((plan) => `${plan.actions}` === `${actions}`);
  const others = [...proposals, ...choices.filter((choice) => !isProposed(choice)), ...buttons].filter(
    (each) => each !== proposed,
  );
  const isMain = (/** @type {Plan} */ { group }) => !group;
  const main = [
    proposed && proposedButton(proposed, hands),
    next,
    ...others.filter(isMain).map((each) => choiceButton(each, hands)),
  ];
  return [
    h("div", { class: "choices" }, ...main, muteButton(prompt, hands)),
    counters.length > 0 && h("div", { class: "roster" }, ...counters),
    sheet,
    ...notes.map((note) => h("p", { class: "guide-note" }, note)),
    ...choiceGroups(
      others.filter((each) => !isMain(each)),
      hands,
    ),
  ];
}
