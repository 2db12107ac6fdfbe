/** The strip below the map: one player's cards, the Soviet decks and the OKH cards on offer. */

/** @import { Choice, Prompt, Stage } from "../../types.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { ArmyCard, Player, Tracks } from "./shapes.js" */
import { button, capitalised, counted, fill, h } from "../../dom.js";
import { total } from "../../table/dials.js";
import { armyFace, card, counts, deckButton, logisticsCard, openCards } from "./cards.js";
import { tracksOf } from "./shapes.js";

export class Tableau {
  element = h("div", { class: "tableau" });
  /** The colour that the viewer has asked to see, until the turn passes. */
  #asked = "";
  #active = "";
  #contents = "";
  /** @type {Choice[]} */
  #choices = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {Stage} stage
   * @param {Prompt | null} prompt
   */
  show(stage, prompt) {
    const now = tracksOf(stage);
    if (now.active !== this.#active) this.#asked = "";
    this.#active = now.active;
    this.#choices = prompt?.choices ?? [];
    const wanted = [this.#asked, this.table.connection.seat, now.active, now.players[0]?.colour];
    const [player] = wanted.flatMap((colour) => now.players.find((each) => each.colour === colour) ?? []);
    const clickable = this.#choices.flatMap(({ piece, actions }) => (piece ? actions : []));
    const contents = JSON.stringify([player, now.level, now.decks, now.okh_row, now.okh_price, clickable]);
    if (!player || contents === this.#contents) return;
    this.#contents = contents;
    const tabs = now.players.map(({ colour }) =>
      button(
        capitalised(colour),
        () => {
          this.#asked = colour;
          this.show(stage, prompt);
        },
        {
          class: "flag",
          "data-side": colour,
          "aria-pressed": String(colour === player.colour),
          title: "Show this player's cards",
        },
      ),
    );
    fill(this.element, h("nav", {}, ...tabs), ...this.#sections(player, now));
  }

  /**
   * @param {Player} player
   * @param {Tracks} now
   */
  #sections(player, now) {
    const { box } = this.table;
    const isOwn = player.colour === this.table.connection.seat;
    /** @type {(kind: string, title: import("../../dom.js").Child[], ...cards: Node[]) => HTMLElement} */
    const section = (kind, title, ...cards) =>
      h("section", { class: kind }, h("h3", {}, ...title), h("div", {}, ...cards));
    const remark = `Each 3 ammo on cards without a medal make one; these show ${player.trophy_ammo}.`;
    const trophies = button(
      `${player.defeated.length} defeated, ${player.encircled} encircled`,
      () => openCards(box, "Defeated cards", remark, player.defeated),
      { class: "quiet" },
    );
    const price = now.okh_price === null ? "" : `: ${counted(now.okh_price, "medal")}`;
    return [
      section(
        "armies",
        [`${player.title}, for ${player.goals}`, trophies],
        ...player.armies.map((army) => this.#army(army, player.colour, now.limits.army_card)),
        logisticsCard(box, player, now),
      ),
      section("decks", ["Decks"], ...[player.deck, ...now.decks].map((deck) => deckButton(box, deck))),
      player.hand.length > 0 &&
        section("row-of-cards", ["Hand"], ...player.hand.map((id) => this.#card(id, isOwn ? "play" : ""))),
      section(
        "row-of-cards offer",
        [`OKH cards on offer${price}`],
        ...now.okh_row.map((id) => this.#card(id, "claim")),
      ),
    ];
  }

  /**
   * A button for an action, if it is on offer.
   * @param {string} action
   * @param {string} kind
   * @param {import("../../dom.js").Child[]} children
   */
  #offer(action, kind, ...children) {
    const find = () => this.#choices.find(({ actions }) => actions.join() === action);
    const onclick = (/** @type {MouseEvent} */ { detail }) => {
      const choice = find();
      if (detail > 1 || !choice) return;
      this.table.attempt(() => {
        this.table.desk?.dropPlan?.();
        return this.table.orders.propose(choice);
      });
    };
    return (
      find() && h("button", { type: "button", class: `${kind} legal`, "data-action": action, onclick }, ...children)
    );
  }

  /**
   * @param {string} id
   * @param {string} verb
   */
  #card(id, verb) {
    const action = `${verb} ${id}`;
    const face = card(this.table.box, id);
    const explain = () => this.table.orders.now && verb && this.table.attempt(() => this.table.orders.explain(action));
    return (
      this.#offer(action, "holder", face) ?? h("button", { type: "button", class: "holder", onclick: explain }, face)
    );
  }

  /**
   * @param {ArmyCard} army
   * @param {string} colour
   * @param {number} slots
   */
  #army(army, colour, slots) {
    const { box, map } = this.table;
    const hasDepot = total(army.in_area) > 0;
    const face = h(
      "button",
      { type: "button", class: "face", onclick: () => this.#pick(army) },
      ...armyFace(box, army, slots),
    );
    const depot = hasDepot && counts(box, army.in_area);
    return h(
      "div",
      {
        class: "army",
        "data-side": colour,
        "data-army": army.id,
        onpointerenter: () => map.pointAt([army.area]),
        onpointerleave: () => map.pointAt([]),
      },
      face,
      this.#offer(`trade ${army.id}`, hasDepot ? "trade full" : "trade", hasDepot ? "Load" : "Unload", depot) ??
        h("span", { class: "trade" }, hasDepot && "Here", depot),
    );
  }

  /**
   * As a click on its counter would, after bringing that into view.
   * @param {ArmyCard} army
   */
  #pick({ id, area }) {
    const { map } = this.table;
    map.camera.reveal(map.pointsOf([area]));
    if (this.table.desk?.isPlanning?.() || this.#choices.some(({ piece, on_map }) => on_map && piece === id))
      this.table.click({ piece: id, place: area });
  }
}
