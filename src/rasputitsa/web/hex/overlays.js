/** The switches at the foot of the map: the game's overlays, hiding the counters, and the charts. */

/** @import { Table } from "../table/table.js" */
/** @import { Regions } from "./regions.js" */
/** @import { Overlay, Shape } from "./shapes.js" */
import { Refusal } from "../api.js";
import { button, fill, h, svg } from "../dom.js";
import { recall, remember } from "../memory.js";
import { openCharts } from "./charts.js";
import { drawShape } from "./drawing.js";

/** @typedef {{ name: string, label: string, key: string, isOn?: boolean }} Switch  `name` is the server's. */

export class Overlays {
  #layer = svg("g", { class: "overlay" });
  #key = h("div", { class: "overlay-key" });
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** What the layer shows or is waiting for, so that a slow answer cannot overwrite a later one. */
  #wanted = "";
  #drawn = "";

  /**
   * @param {Table} table
   * @param {Regions} regions
   * @param {Switch[]} switches
   */
  constructor(table, regions, switches) {
    this.table = table;
    this.regions = regions;
    this.memoryKey = `overlays:${table.box.game}`;
    const atFirst = switches.flatMap(({ name, isOn }) => (isOn ? name : []));
    const remembered = recall(this.memoryKey, atFirst);
    const hide = button("Hide counters", () => this.#toggleCounters(hide), { title: "H", "aria-pressed": "false" });
    /** @type {Record<string, () => void>} */
    this.keys = { h: () => hide.click(), c: () => this.#openCharts() };
    for (const { name, label, key } of switches) {
      const attributes = {
        title: key.toUpperCase(),
        "data-overlay": name,
        "aria-pressed": `${remembered.includes(name)}`,
      };
      this.#buttons.set(
        name,
        button(label, () => this.#toggle(name), attributes),
      );
      this.keys[key] = () => this.#toggle(name);
    }
    this.bar = h("div", { class: "switches" }, ...this.#buttons.values(), hide);
    table.map.viewport.after(h("div", { class: "map-tools" }, this.#key, this.bar));
    table.map.under.prepend(this.#layer);
    table.screen.element.querySelector("nav")?.prepend(button("Charts", () => this.#openCharts(), { title: "C" }));
  }

  #openCharts() {
    const { box, map, panels } = this.table;
    openCharts(box, { pages: map.stage ? panels.pages?.(map.stage, box) : undefined });
  }

  get #active() {
    return [...this.#buttons].flatMap(([name, { ariaPressed }]) => (ariaPressed === "true" ? name : []));
  }

  /** @param {HTMLElement} pressed */
  #toggleCounters(pressed) {
    pressed.ariaPressed = String(this.table.map.viewport.classList.toggle("bare"));
  }

  /** @param {string} name */
  #toggle(name) {
    const pressed = this.#buttons.get(name);
    if (pressed) pressed.ariaPressed = String(pressed.ariaPressed !== "true");
    remember(this.memoryKey, this.#active);
    this.refresh();
  }

  /** Advice is given only to the seat that is to act, so the overlays are taken down while it waits. */
  async refresh() {
    const { connection, orders, isReplaying, length, signal } = this.table;
    const needed = orders.now?.prompt.guide?.overlays ?? [];
    const names = orders.now && !isReplaying ? [...new Set([...needed, ...this.#active])] : [];
    const wanted = `${connection.state?.seq} ${length} ${names}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    try {
      /** @type {Overlay[]} */
      const answers = await Promise.all(names.map((overlay) => connection.advice({ overlay })));
      if (wanted === this.#wanted) this.#draw(answers.flatMap(({ shapes }) => shapes));
    } catch (error) {
      // The game has moved on, and the next state asks again.
      if (!(error instanceof Refusal || signal.aborted)) throw error;
    }
  }

  /** @param {Shape[]} shapes */
  #draw(shapes) {
    const { regions } = this;
    const contents = JSON.stringify(shapes);
    if (contents === this.#drawn) return;
    this.#drawn = contents;
    const linesLast = shapes.toSorted((a, b) => Number(a.kind === "line") - Number(b.kind === "line"));
    const drawn = linesLast.map((shape) => drawShape(regions, shape));
    fill(this.#layer, ...drawn);
    /** @param {string} [only] */
    const single = (only) => {
      for (const [at, { label }] of linesLast.entries()) drawn[at].classList.toggle("aside", !!only && label !== only);
    };
    const colours = new Map(shapes.flatMap(({ label, colour }) => (label ? [[label, colour]] : [])));
    const entries = [...colours].map(([label, colour]) => {
      const swatch = h("i");
      swatch.style.background = colour;
      return h("span", { onpointerenter: () => single(label), onpointerleave: () => single() }, swatch, label);
    });
    fill(this.#key, ...entries);
  }
}
