/** Shows what the order under the pointer would cover, and what it would do to supply, before it is given. */

/** @import { Table } from "../table/table.js" */
/** @import { Regions } from "./regions.js" */
/** @import { Overlay, Plan } from "./shapes.js" */
import { Refusal } from "../api.js";
import { fill, h, svg } from "../dom.js";
import { drawShape } from "./drawing.js";

const DELAY_MILLISECONDS = 40; // so that a pointer on its way across the map asks nothing
const RANGE_COLOUR = "#7b2fb0";

export class Foresight {
  #layer = svg("g", { class: "foresight" });
  /** For the tooltip, in which the answer appears when it comes. */
  #words = h("div");
  #timer = 0;

  /**
   * @param {Table} table
   * @param {Regions} regions
   */
  constructor(table, regions) {
    this.table = table;
    this.regions = regions;
    table.map.over.prepend(this.#layer);
  }

  /** @param {Plan | null} [plan] */
  show(plan) {
    const { regions, table } = this;
    const { now } = table.orders;
    const { radius, foresees } = now?.prompt.guide ?? {};
    clearTimeout(this.#timer);
    this.#words = h("div", { class: "foreseen" });
    const hexes = radius && plan?.place ? regions.within(plan.place, radius) : undefined;
    fill(this.#layer, hexes && drawShape(regions, { kind: "border", hexes, colour: RANGE_COLOUR, label: "" }));
    if (now && foresees && plan && !plan.leaves_draft && !plan.barrier && !plan.is_proposed) {
      this.#timer = setTimeout(() => this.#ask([...now.actions, ...plan.actions]), DELAY_MILLISECONDS);
    }
    return this.#words;
  }

  /** @param {string[]} actions */
  async #ask(actions) {
    const [{ table }, words] = [this, this.#words];
    if (table.isBusy) return;
    try {
      /** @type {Overlay} */
      const { shapes, notes } = await table.connection.advice({ foresee: actions });
      if (words !== this.#words) return;
      this.#layer.append(...shapes.map((shape) => drawShape(this.regions, shape)));
      fill(words, ...notes.map(([text, tone]) => h("p", { class: tone }, text)));
    } catch (error) {
      // The game has moved on.
      if (!(error instanceof Refusal || table.signal.aborted)) throw error;
    }
  }
}
