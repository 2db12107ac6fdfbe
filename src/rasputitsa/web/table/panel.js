/** The buttons for a decision, with the odds of any roll that they lead to. */

/** @import { Choice, Odds, Prompt } from "../types.js" */
import { button, fill, h } from "../dom.js";
import { dials, nearest } from "./dials.js";
import { chanceBar, modifierTable } from "./odds.js";
import { caseLink } from "./reference.js";

/**
 * @typedef {object} Hands  What the buttons do.
 * @property {(choice: Choice) => void} choose
 * @property {(choice: Choice | null) => void} pointAt
 * @property {(isForGood?: boolean) => void} declineAndMute  For this turn, or for the whole game.
 * @property {string} chanceVerb
 * @property {(kind: string) => Node | null} icon  For a kind of thing that is counted on a dial.
 */

const BARRIER_LABELS = { reveal: "reveals", handover: "hands over", end: "ends the game" };

/**
 * @param {Choice} choice
 * @param {Hands} hands
 * @param {(odds: Odds) => void} [showOdds]
 */
export function choiceButton(choice, hands, showOdds, isOthersRoll = false) {
  const { label, note, barrier, odds, group } = choice;
  const results = Object.values(odds?.questions ?? {})[0];
  const attend = () => {
    hands.pointAt(choice);
    if (odds) showOdds?.(odds);
  };
  return h(
    "button",
    {
      type: "button",
      class: `choice${group ? "" : " main"}${barrier ? " final" : ""}${note || odds ? " wide" : ""}`,
      "data-action": choice.actions.join("; "),
      // The second half of a double click lands on whichever button has just taken the first one's place.
      onclick: (/** @type {MouseEvent} */ click) => click.detail < 2 && hands.choose(choice),
      onpointerenter: attend,
      onfocus: attend,
      onpointerleave: () => hands.pointAt(null),
    },
    h(
      "strong",
      {},
      label,
      barrier && h("em", { class: barrier }, barrier === "roll" ? hands.chanceVerb : BARRIER_LABELS[barrier]),
    ),
    note && h("span", { class: "note" }, note),
    odds &&
      (odds.modifiers.length === 0 || isOthersRoll) &&
      h("span", { class: "note" }, `${isOthersRoll ? "The enemy then rolls. " : ""}${odds.title}:`),
    results && chanceBar(results),
  );
}

/** The modifiers of whichever roll's button was last pointed at. */
class OddsSheet {
  element = h("div", { class: "odds" });
  /** Other things that the same roll settles. */
  asides = h("div", { class: "odds-asides" });

  /** @param {Choice[]} choices */
  constructor(choices) {
    const all = choices.flatMap(({ odds }) => (odds?.modifiers.length ? [odds] : []));
    this.mostRows = Math.max(0, ...all.map((odds) => odds.modifiers.length));
    if (all[0]) this.show(all[0]);
  }

  /** @param {Odds} odds */
  show = (odds) => {
    if (odds.modifiers.length === 0) return;
    const table = modifierTable(odds.modifiers);
    // Padding keeps the buttons below from shifting under the pointer.
    for (let rows = odds.modifiers.length; rows < this.mostRows; rows += 1) {
      table.querySelector(".total")?.before(h("tr", { "aria-hidden": "true" }, h("td", { colspan: 2 }, "\u00a0")));
    }
    fill(this.element, h("h3", {}, odds.title, caseLink(odds.case)), table);
    const others = Object.entries(odds.questions).slice(1);
    fill(
      this.asides,
      ...others.flatMap(([question, results]) => [h("h3", {}, `Also: ${question}`), chanceBar(results)]),
      ...Object.entries(odds.meanings).map(([result, meaning]) => h("p", {}, h("b", {}, `${result}: `), meaning)),
    );
  };
}

/**
 * Choices that differ only in quantity: dials that move from one to the next, and a button for the one that they show.
 * @param {Choice[]} choices
 * @param {Hands} hands
 */
function amountPicker(choices, hands) {
  const element = h("section", { class: "picker" });
  const all = choices.map(({ amounts = {} }) => amounts);
  /** @param {Choice | undefined} choice */
  const show = (choice) => {
    if (!choice?.amounts) return;
    const { amounts } = choice;
    const turned = (/** @type {string} */ kind, /** @type {number} */ to) => nearest(all, amounts, kind, to);
    const set = dials(amounts, hands.icon, turned, (wanted) => show(choices[all.indexOf(wanted)]));
    const focused = element.querySelector(":focus")?.ariaLabel;
    fill(element, set, choiceButton({ ...choice, group: undefined }, hands));
    if (focused) [...element.querySelectorAll("button")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  };
  show(choices.find((choice) => choice.is_proposed) ?? choices[0]);
  return element;
}

/**
 * @param {Choice[]} choices
 * @param {Hands} hands
 * @param {(odds: Odds) => void} [showOdds]
 */
function choiceRow(choices, hands, showOdds) {
  return h("div", { class: "choices" }, ...choices.map((each) => choiceButton(each, hands, showOdds)));
}

/**
 * @param {Choice[]} buttons
 * @param {Hands} hands
 * @param {(odds: Odds) => void} [showOdds]
 */
export function choiceGroups(buttons, hands, showOdds) {
  const row = (/** @type {Choice[]} */ choices) => choiceRow(choices, hands, showOdds);
  const foldedLast = buttons.toSorted((a, b) => Number(a.is_folded ?? false) - Number(b.is_folded ?? false));
  return [...Map.groupBy(foldedLast, (choice) => choice.group ?? "")].map(([group, choices]) =>
    choices[0]?.is_folded
      ? h("details", { class: "folded" }, h("summary", {}, h("h3", {}, `${group} (${choices.length})`)), row(choices))
      : h(
          "section",
          { class: group === "" && choices.length === 1 ? "pinned" : "" },
          group !== "" && h("h3", {}, group),
          row(choices),
        ),
  );
}

/**
 * @param {Prompt} prompt
 * @param {Hands} hands
 */
export function decisionPanel(prompt, hands) {
  const buttons = prompt.choices.filter((choice) => !choice.on_map && !choice.amounts);
  const picker = amountPicker(
    prompt.choices.filter((choice) => choice.amounts),
    hands,
  );
  const sheet = new OddsSheet(buttons);
  const groups = choiceGroups(buttons, hands, sheet.show);
  const onMap = prompt.choices.filter((choice) => choice.on_map && !choice.route);
  const summary = h("summary", {}, "Choose from a list instead of the map");
  const list = h("details", { class: "on-map" }, summary, choiceRow(onMap, hands, sheet.show));
  return [sheet.element, picker, ...groups, sheet.asides, onMap.length > 0 && list];
}

/**
 * Every optional interruption shares this panel.
 * @param {Prompt} prompt
 * @param {Hands} hands
 */
export function interruptionPanel(prompt, hands) {
  const sheet = new OddsSheet(prompt.choices.toReversed());
  const buttons = prompt.choices.map((choice) => choiceButton(choice, hands, sheet.show, choice.barrier === "roll"));
  const declined = prompt.choices.find(({ actions }) => actions[0] === prompt.decline);
  const label = "Decline, and don't ask this again this turn";
  const mute = choiceButton(
    { actions: ["mute"], label, group: "mute", barrier: declined?.barrier },
    { ...hands, choose: () => hands.declineAndMute() },
  );
  return [h("section", { class: "interruption" }, h("h3", {}, "You may step in"), ...buttons, mute), sheet.element];
}

/**
 * @param {Choice} choice
 * @param {Hands} hands
 * @param {() => void} cancel
 */
export function confirmationPanel(choice, hands, cancel) {
  const sheet = new OddsSheet([choice]);
  const confirm = choiceButton({ ...choice, group: undefined }, { ...hands, pointAt: () => {} });
  return [
    h("section", { class: "confirmation" }, h("h3", {}, "Confirm"), confirm, button("Cancel", cancel)),
    sheet.element,
  ];
}
