/** Joins this game's cards, route planner and forecast to the table. */

/** @import { Choice, GameEvent, Prompt, Stage } from "../../types.js" */
/** @import { Target } from "../../table/map.js" */
/** @import { Hands } from "../../table/panel.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Convoy } from "./convoys.js" */
import { fill, h } from "../../dom.js";
import { percent } from "../../table/odds.js";
import { decisionPanel } from "../../table/panel.js";
import { card } from "./cards.js";
import { Planner } from "./planner.js";
import { tracksOf } from "./shapes.js";
import { Tableau } from "./tableau.js";

const TOLD_WITH_A_CARD = ["draw", "battle", "supply", "capture", "medal", "retreat"];

const GOOD_ODDS = 0.8;
const POOR_ODDS = 0.5;

/** @param {Choice} choice */
function chanceOfTaking({ place, odds }) {
  const results = odds?.questions.Fight;
  if (!place || !results?.[0]) return [];
  const { out_of } = results[0];
  const ways = out_of - (results.find(({ result }) => result === "Defeat")?.ways ?? 0);
  const tone = ways >= GOOD_ODDS * out_of ? "good" : ways < POOR_ODDS * out_of ? "bad" : "";
  return [{ place, text: percent(ways, out_of), tone }];
}

export class RaceDesk {
  #forecast = h("p", { class: "forecast" });
  /** @type {Convoy | undefined} Chosen before its Transport action had begun. */
  #toResume;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.tableau = new Tableau(table);
    this.planner = new Planner(table);
    this.element = this.tableau.element;
    table.map.viewport.after(this.#forecast);
  }

  get #isTransporting() {
    return this.table.orders.now?.prompt.kind === "transport";
  }

  /**
   * @param {Stage} stage
   * @param {Prompt | null} prompt
   */
  show(stage, prompt) {
    this.tableau.show(stage, prompt);
    const forecast = prompt ? tracksOf(stage).forecast : null;
    this.table.map.forecast({ attack: forecast?.attacks ?? [], placement: forecast?.placements ?? [] });
    this.table.map.tag(prompt?.choices.flatMap(chanceOfTaking) ?? []);
    this.#forecast.hidden = !forecast;
    fill(this.#forecast, forecast?.text);
  }

  /**
   * The last card drawn or peeked at, with what came of it.
   * @param {GameEvent[]} events
   */
  announce(events) {
    const { box } = this.table;
    /** @param {GameEvent} event */
    const cardIn = ({ kind, pieces }) =>
      ["draw", "battle", "peek"].includes(kind) && pieces?.find((id) => id in box.cards);
    const last = events.findLast(cardIn);
    const id = last && cardIn(last);
    if (!last || !id) return [];
    const after = events
      .slice(events.indexOf(last) + 1)
      .filter(({ record, kind }) => record === last.record && TOLD_WITH_A_CARD.includes(kind));
    const lines = [last, ...after].map(({ text }) => h("span", {}, `${text}.`));
    return [h("div", { class: "drawn" }, card(box, id), h("div", {}, ...lines))];
  }

  /**
   * @param {Prompt} prompt
   * @param {Hands} hands
   */
  decide(prompt, hands) {
    const { table, planner } = this;
    const convoy = this.#toResume;
    if (this.#isTransporting) {
      this.#toResume = undefined;
      if (convoy) queueMicrotask(() => table.attempt(() => planner.resume(convoy)));
      return planner.panel(prompt, hands);
    }
    if (prompt.kind === "move") {
      const next = prompt.choices.flatMap(({ place, route }) => (route ? [] : (place ?? [])));
      table.map.camera.reveal(table.map.pointsOf([...prompt.places, ...next]));
    }
    if (prompt.kind !== "turn") return [this.#cardInQuestion(prompt), ...decisionPanel(prompt, hands)];
    const transport = prompt.choices.find(({ actions }) => actions[0] === "transport");
    const convoys = (transport ? planner.waiting : []).map((each) =>
      planner.convoyButton(each, () => {
        this.#toResume = each;
        if (transport) hands.choose(transport);
      }),
    );
    // Loading is offered on each Army's own card.
    const choices = prompt.choices.filter(({ actions }) => !actions[0]?.startsWith("trade "));
    return [
      convoys.length > 0 &&
        h("section", {}, h("h3", {}, "Supplies under way"), h("div", { class: "choices" }, ...convoys)),
      ...decisionPanel({ ...prompt, choices }, hands),
    ];
  }

  /** @param {Prompt} prompt */
  #cardInQuestion({ pieces }) {
    const id = pieces.find((piece) => piece in this.table.box.cards);
    return id !== undefined && h("div", { class: "in-question" }, card(this.table.box, id));
  }

  /** @param {Target} target */
  click({ piece, place }) {
    if (this.#isTransporting && place) return this.planner.click(place);
    const sailings =
      this.table.orders.now?.prompt.choices.filter(({ actions }) => actions[0]?.startsWith("sail ")) ?? [];
    if (piece !== "Fleet" || this.table.orders.now?.prompt.kind !== "turn") return undefined;
    if (sailings.length === 0) return this.table.orders.explain("sail");
    return Promise.resolve(this.table.screen.tell("To move the Fleet, click a lit sea area.", "8.3"));
  }

  /** @param {Target} target */
  foretell({ place }) {
    return this.#isTransporting ? this.planner.foretell(place ?? "") : undefined;
  }

  isPlanning() {
    return this.planner.plan !== null;
  }

  dropPlan() {
    this.planner.drop();
  }
}
