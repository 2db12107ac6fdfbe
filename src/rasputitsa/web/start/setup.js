/** The dialogs that seat the players of a new or imported game. */

/** @import { Catalog, GameInfo, Listing, Option, Provenance, Scenario } from "../types.js" */
import { call, messageOf, sitDown } from "../api.js";
import { button, capitalised, fill, h, openDialog } from "../dom.js";

/** @param {string} player */
export function playerName(player) {
  return { human: "a person", invite: "a guest" }[player] ?? `${player} bot`;
}

/** @param {Provenance[]} provenance */
export function provenanceText(provenance) {
  const list = new Intl.ListFormat("en-GB");
  const alike = Map.groupBy(provenance, ({ rows }) => list.format(Object.keys(rows)));
  return [...alike].map(([marks, tables]) => `${list.format(tables.map(({ table }) => table))}: ${marks}`).join(" · ");
}

class Seating {
  element = h("div", { class: "seats" });
  /** @type {Map<string, HTMLSelectElement>} */
  #selects = new Map();

  /** @param {Catalog} catalog */
  constructor({ bots, default_bot }) {
    this.bots = bots.toReversed();
    this.usualBot = default_bot;
  }

  /**
   * Options can rename the seats, so each keeps what was chosen for its place in the order.
   * @param {string[]} seats
   */
  show(seats) {
    const before = [...this.#selects.values()].map((select) => select.value);
    this.#selects.clear();
    const rows = seats.map((seat, index) => {
      const select = h(
        "select",
        { name: seat },
        h("option", { value: "human" }, "A person at this screen"),
        ...this.bots.map((bot) =>
          h("option", { value: bot }, `The computer (${bot.replace(/-x(\d+)$/, ", thinking $1× as long")})`),
        ),
      );
      select.value = before[index] ?? (index === 0 ? "human" : this.usualBot);
      this.#selects.set(seat, select);
      return h("label", {}, h("span", { class: "seat-name", "data-side": seat }, capitalised(seat)), select);
    });
    fill(
      this.element,
      ...rows,
      button("Swap seats", () => this.#rotate(), { class: "quiet" }),
    );
  }

  #rotate() {
    const selects = [...this.#selects.values()];
    const values = selects.map((select) => select.value);
    selects.forEach((select, index) => {
      select.value = values.at(index - 1) ?? select.value;
    });
  }

  chosen() {
    return Object.fromEntries([...this.#selects].map(([seat, select]) => [seat, select.value]));
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} fault
 * @param {() => Promise<void>} start
 */
function startButton(label, fault, start) {
  const control = button(
    label,
    async () => {
      control.disabled = true;
      await start().catch((error) => {
        fault.textContent = messageOf(error);
        control.disabled = false;
      });
    },
    { class: "primary large", autofocus: true },
  );
  return h("p", { class: "row end begin" }, control);
}

/**
 * @param {Option} option
 * @param {(value: string) => void} choose
 */
function optionRow(option, choose) {
  const title = h("span", {}, option.title, h("small", { class: "case" }, option.case));
  const values = Object.entries(option.values);
  if (values.map(([value]) => value).join() === "off,on") {
    const box = h("input", { type: "checkbox", name: option.name });
    box.addEventListener("change", () => choose(box.checked ? "on" : "off"));
    return h("label", { class: "switch" }, box, title, h("small", {}, option.values.on));
  }
  const select = h(
    "select",
    { name: option.name },
    ...values.map(([value, meaning]) => h("option", { value }, meaning)),
  );
  select.addEventListener("change", () => choose(select.value));
  return h("label", { class: "ruling" }, title, select);
}

/**
 * @param {Catalog} catalog
 * @param {GameInfo} game
 * @param {Scenario} scenario
 */
export async function openSetup(catalog, game, scenario) {
  const setup = { game: game.name, scenario: scenario.id, options: /** @type {Record<string, string>} */ ({}) };
  const seating = new Seating(catalog);
  const fault = h("p", { class: "error", role: "alert" });
  const provenance = h("p", { class: "small" });
  const [title, terms] = [h("h2"), h("p")];
  const refresh = async () => {
    const chosen = game.scenarios.find(({ id }) => id === setup.scenario) ?? scenario;
    title.textContent = `${game.title}: ${chosen.title}`;
    terms.textContent = `${chosen.length}. ${chosen.victory}`;
    try {
      /** @type {{ seats: string[], provenance: Provenance[], idle_options: string[] }} */
      const answer = await call("catalog/seats", { body: setup });
      seating.show(answer.seats);
      for (const [option, row] of optionRows) row.hidden = answer.idle_options.includes(option.name);
      provenance.textContent = provenanceText(answer.provenance);
    } catch (error) {
      fault.textContent = messageOf(error);
    }
  };
  /** @type {[Option, HTMLElement][]} */
  const optionRows = game.options.map((option) => [
    option,
    optionRow(option, (value) => {
      setup.options[option.name] = value;
      refresh();
    }),
  ]);
  /** @param {boolean} rulings */
  const rows = (rulings) => optionRows.flatMap(([option, row]) => (option.is_ruling === rulings ? row : []));
  const variants = game.scenarios
    .filter(({ variant_of }) => variant_of === scenario.id)
    .map(({ id, variation }) => {
      const box = h("input", { type: "checkbox", name: id });
      box.addEventListener("change", () => {
        setup.scenario = box.checked ? id : scenario.id;
        refresh();
      });
      return h("label", { class: "switch" }, box, variation);
    });
  await refresh();
  openDialog(
    "setup",
    title,
    terms,
    h("h3", {}, "Players"),
    seating.element,
    ...variants,
    h("h3", {}, "Optional rules"),
    ...rows(false),
    h(
      "details",
      {},
      h("summary", {}, "Advanced: rulings"),
      h("p", { class: "small" }, "The rulebook leaves these open, and they move the balance."),
      ...rows(true),
    ),
    provenance,
    fault,
    startButton("Start the game", fault, () => sitDown("games", { ...setup, seats: seating.chosen() })),
  );
}

/**
 * @param {Catalog} catalog
 * @param {File} file
 */
export async function openImport(catalog, file) {
  /** @type {Listing} */
  const listing = await call("saves/inspect", { body: file });
  const game = catalog.games.find((each) => each.name === listing.game);
  const scenario = game?.scenarios.find((each) => each.id === listing.scenario);
  const seating = new Seating(catalog);
  seating.show(Object.keys(listing.seats));
  const fault = h("p", { class: "error", role: "alert" });
  openDialog(
    "setup",
    h("h2", {}, `${game?.title ?? listing.game}: ${scenario?.title ?? listing.scenario}`),
    h("p", {}, `${file.name} · ${listing.outcome || listing.period}`),
    h("h3", {}, "Players"),
    seating.element,
    fault,
    startButton("Open the game", fault, () => sitDown(`saves/import?${new URLSearchParams(seating.chosen())}`, file)),
  );
}
