/** Joins the tools of a hex game to the table. It holds no rules: each prompt's guide says what a click can mean. */

/** @import { Choice, Prompt, Stage } from "../types.js" */
/** @import { Target } from "../table/map.js" */
/** @import { Hands } from "../table/panel.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Switch } from "./overlays.js" */
/** @import { BattleSheet, Plan } from "./shapes.js" */
import { button, fill, h } from "../dom.js";
import { isDecoration, targetOf } from "../table/map.js";
import { attempted } from "../table/orders.js";
import { Cautions } from "./cautions.js";
import { ConversionDialog } from "./conversions.js";
import { Foresight } from "./foresight.js";
import { Overview } from "./overview.js";
import { hexPanel, proposedButton, roster, withUsefulOdds } from "./decision.js";
import { details } from "./details.js";
import { Fan, loneCounter } from "./fan.js";
import { meaning, restarted } from "./meaning.js";
import { Overlays } from "./overlays.js";
import { Regions } from "./regions.js";
import { MOST_HEXES, routeTo, Shading } from "./shading.js";
import { battleSheet } from "./sheet.js";
import { Tour } from "./tour.js";

/** @param {Plan | undefined} plan  The hexes that it is about, which on a large map may be far out of sight. */
const hexesOf = (plan) => [
  ...Object.values({ ...plan?.arrivals, ...plan?.ghosts }),
  ...(plan?.shapes ?? []).flatMap(({ kind, hexes }) => (kind === "area" ? hexes : [])),
];

export class HexDesk {
  #sheet = h("div");
  /** @type {BattleSheet | undefined} */
  #sheetShown;
  #wasAnsweredOnMap = false;
  #isRegional = false;

  /**
   * @param {Table} table
   * @param {Switch[]} switches
   * @param {{ isLarge?: boolean }} [manner]  A large map gets an overview, and the room that the trays would take.
   */
  constructor(table, switches, { isLarge = false } = {}) {
    const { map, screen } = table;
    const regions = new Regions(map.board);
    this.table = table;
    this.element = isLarge ? h("div", { hidden: true }) : map.trays;
    this.overlays = new Overlays(table, regions, switches);
    this.shading = new Shading(map, regions);
    this.fan = new Fan(map, (id) => this.#stateOf(id));
    this.tour = new Tour(table);
    this.foresight = new Foresight(table, regions);
    this.cautions = new Cautions(table.connection.id);
    this.conversions = new ConversionDialog(map);
    this.overview = isLarge ? new Overview(map, regions) : undefined;
    if (this.overview) this.overlays.bar.append(this.overview.switch);
    this.keys = {
      ...this.overlays.keys,
      enter: () => /** @type {HTMLElement | null} */ (screen.panel.querySelector(".proposed"))?.click(),
      m: () => this.overview?.toggle(),
      n: () => this.tour.takeNext(),
    };
    screen.element.classList.add("hexes");
    screen.element.addEventListener("click", (click) => {
      // A button that kept the focus after a click would take the next Enter for itself.
      if (click.detail > 0 && click.target instanceof Element) click.target.closest("button")?.blur();
    });
    screen.panel.addEventListener("click", (click) => {
      const target = targetOf(click);
      if (target) table.click(target);
    });
  }

  get #guide() {
    return this.table.orders.now?.prompt.guide ?? {};
  }

  /**
   * @param {Stage} stage
   * @param {Prompt | null} prompt
   */
  show(stage, prompt) {
    const { map } = this.table;
    const { reach, battles = {}, tags = {} } = prompt?.guide ?? {};
    if (!this.fan.element.hidden) this.fan.close();
    const open = prompt?.choices.flatMap(({ place, is_adjustment }) => (!is_adjustment && place) || []) ?? [];
    this.#isRegional = open.length > MOST_HEXES;
    this.shading.showRegion(this.#isRegional ? open : []);
    this.shading.showReach(reach);
    this.shading.lift(prompt && !prompt.guide?.battle ? prompt.pieces : []);
    this.shading.showProposal(undefined);
    this.foresight.show();
    this.conversions.close();
    this.overview?.show(stage);
    this.shading.showEffects(tags);
    map.tag(Object.entries(battles).map(([place, { odds, tone }]) => ({ place, text: odds, tone })));
    this.overlays.refresh();
  }

  /**
   * @param {Prompt} prompt
   * @param {Hands} hands
   */
  decide(prompt, hands) {
    const { table } = this;
    const { map } = table;
    const { proposals = [], follow_up, battle, battles = {}, conversions } = this.#guide;
    const stage = /** @type {Stage} */ (map.stage);
    this.tour.comeBack(prompt);
    this.tour.introduce(hexesOf(proposals[0]));
    this.#light(prompt, stage);
    this.shading.showProposal(proposals[0]);
    this.#showSheet(battle);
    this.overview?.mark(hexesOf(proposals[0]));
    if (follow_up && this.#wasAnsweredOnMap) queueMicrotask(() => table.attempt(() => table.orders.choose(follow_up)));
    this.#wasAnsweredOnMap = false;
    /** @type {Hands} */
    const ownHands = {
      ...hands,
      // Whatever would harm other places, such as ending a phase overstacked, is asked twice.
      choose: (choice) =>
        table.attempt(() => this.#take(choice, Boolean(choice.affects?.length && !choice.leaves_draft))),
      pointAt: (choice) => {
        hands.pointAt(choice);
        this.foresight.show(choice);
        this.shading.showProposal(proposals.find(({ actions }) => actions === choice?.actions) ?? proposals[0]);
        this.#showSheet(battles[choice?.actions[0] ?? ""] ?? battle);
      },
    };
    if (conversions)
      this.conversions.open(conversions, prompt.places[0], { ...ownHands, cancel: () => table.cancel() });
    const counters = roster(prompt, table.orders.base.prompt, stage).map((unit) => {
      const counter = loneCounter(map.board, stage, unit, this.#stateOf(unit.id));
      const meant = meaning(table.orders, { piece: unit.id, place: unit.place, isAlone: true })?.plan;
      counter.title = [meant?.label, meant?.note].filter(Boolean).join(". ");
      counter.addEventListener("pointerenter", () => map.pointAt([unit.place]));
      counter.addEventListener("pointerleave", () => map.pointAt([]));
      return counter;
    });
    const next = this.tour.button(hands);
    const warnAgain = button("Give me every warning again", () => table.attempt(() => this.cautions.restore()), {
      class: "quiet",
    });
    const isAtRest = !table.orders.canCancel && !prompt.pieces.length;
    return [
      ...hexPanel(prompt, ownHands, { counters, sheet: this.#sheet, next }),
      isAtRest && this.cautions.skipped.length > 0 && warnAgain,
    ];
  }

  /**
   * @param {Choice} choice
   * @param {Hands} hands
   */
  confirm(choice, hands) {
    const { map } = this.table;
    const { reach, battle, battles } = this.#guide;
    const sheet = battles?.[choice.place ?? ""] ?? battle;
    const cautions = this.cautions.of(this.#guide, choice);
    const cautioned = cautions.flatMap(({ hexes }) => hexes);
    const look = (/** @type {string[]} */ hexes) => map.camera.reveal(map.pointsOf(hexes));
    this.#showSheet(sheet);
    const route = sheet?.route ?? (reach && choice.place ? routeTo(reach, choice.place) : []);
    const chosen = route.length === 0 && choice.place ? [choice.place] : [];
    map.plan(route, { affected: [...chosen, ...(choice.affects ?? [])], cautioned });
    this.overview?.mark(cautioned);
    // A click on the map is confirmed by another on the same spot, so then the map has to keep still.
    if (!choice.on_map)
      look([...(choice.affects ?? []), ...cautions.flatMap(({ topic, hexes }) => (topic ? [] : hexes))]);
    const accept = proposedButton(withUsefulOdds(choice, sheet), { ...hands, pointAt: () => {} });
    return [
      h(
        "section",
        { class: "confirmation" },
        ...cautions.map((caution) => this.cautions.card(caution, () => look(caution.hexes))),
        accept,
        button("Cancel", () => this.table.undo()),
      ),
      this.#sheet,
    ];
  }

  /** @param {Stage} stage */
  lookAround(stage) {
    this.overview?.show(stage);
    this.overview?.lookAtTheFront();
  }

  /** @param {string[]} places */
  follow(places) {
    this.tour.follow(places);
  }

  /** @param {Target} target */
  async click(target) {
    const { orders } = this.table;
    const meant = meaning(orders, target);
    if (meant?.isAfresh) return orders.redraft(meant.plan.actions);
    if (meant) {
      const { plan } = meant;
      const isBattle = this.#guide.battles?.[plan.place ?? ""] !== undefined;
      this.#wasAnsweredOnMap = plan.place !== undefined;
      return this.#take(plan, plan !== orders.unconfirmed && (isBattle || plan.barrier !== undefined));
    }
    if (orders.now && !isDecoration(target.piece ?? "")) await orders.explain(attempted(orders.now.prompt, target));
  }

  /**
   * @param {Plan} plan
   * @param {boolean} needsConfirming
   */
  async #take(plan, needsConfirming) {
    const { orders } = this.table;
    const isCautioned = plan !== orders.unconfirmed && this.cautions.of(this.#guide, plan).length > 0;
    if (needsConfirming || isCautioned) orders.unconfirmed = plan;
    else if (!plan.restarts) await orders.choose(plan);
    else if (plan.actions.length === 0) orders.cancel();
    else if (plan.leaves_draft) await orders.redraft(restarted(orders.now?.actions ?? [], plan));
    else await orders.commitInstead(restarted(orders.now?.actions ?? [], plan));
  }

  /** @param {Target | null} target */
  hover(target) {
    const { map, orders, box } = this.table;
    const { reach, battle, battles = {} } = this.#guide;
    const plan = target ? meaning(orders, target)?.plan : undefined;
    this.fan.follow(target);
    if (this.#isRegional) map.lightPlaces(plan?.place ? [plan.place] : [], orders.now?.prompt.places ?? []);
    if (!orders.unconfirmed) {
      const sheet = battles[target?.place ?? ""];
      map.plan(sheet?.route ?? (reach && plan?.place ? routeTo(reach, plan.place) : []));
      this.#showSheet(sheet ?? battle);
    }
    const foreseen = this.foresight.show(plan);
    return target && map.stage ? [...details(box, map.stage, target, plan, reach), foreseen] : [];
  }

  /** @param {BattleSheet | undefined} sheet */
  #showSheet(sheet) {
    if (sheet !== this.#sheetShown) fill(this.#sheet, sheet && battleSheet(sheet));
    this.#sheetShown = sheet;
  }

  /** @param {string} piece */
  #stateOf(piece) {
    const { orders, map } = this.table;
    if (orders.now?.prompt.pieces.includes(piece)) return "held";
    return meaning(orders, { piece, place: map.placeOf(piece), isAlone: true }) ? "legal" : "";
  }

  /**
   * The units that can be taken up once this move is over glow too.
   * @param {Prompt} prompt
   * @param {Stage} stage
   */
  #light({ choices, pieces, places }, stage) {
    const offered = choices.filter((choice) => !choice.is_adjustment);
    const { shortcuts = {}, reach } = this.#guide;
    const waiting = reach
      ? stage.sprites.filter(({ id, place }) => shortcuts[place]?.actions.some((each) => each.endsWith(` ${id}`)))
      : [];
    this.table.map.light({
      legalPieces: [...offered.flatMap(({ piece }) => piece ?? []), ...waiting.map(({ id }) => id)],
      heldPieces: pieces,
      legalPlaces: this.#isRegional ? [] : offered.flatMap(({ place }) => place ?? []),
      focusPlaces: places,
    });
  }
}
