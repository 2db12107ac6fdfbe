/** Transport Supplies: the player names a load and a destination, and the server proposes the trucks and trains. */

/** @import { Amounts, Prompt } from "../../types.js" */
/** @import { Hands } from "../../table/panel.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Convoy } from "./convoys.js" */
/** @import { Leg, Player, Route } from "./shapes.js" */
import { button, capitalised, h } from "../../dom.js";
import { dials, total } from "../../table/dials.js";
import { choiceButton } from "../../table/panel.js";
import { counts, icon } from "./cards.js";
import { Convoys } from "./convoys.js";
import { inWords, tracksOf, written } from "./shapes.js";

/**
 * @typedef {object} Question
 * @property {string} origin
 * @property {string} [destination]
 * @property {string} [load]
 * @property {string[]} [via]
 * @property {Record<string, string>} [vehicles]
 * @property {Record<string, string>} [loads]
 */

/**
 * @param {Amounts} amounts
 * @param {Amounts} available
 * @param {number} most
 * @returns {(kind: string, amount: number) => Amounts | undefined} A full load makes room from its most plentiful other kind.
 */
function within(amounts, available, most) {
  return (kind, amount) => {
    if (amount < 0 || amount > Math.min(available[kind] ?? 0, most)) return undefined;
    const mix = { ...amounts, [kind]: amount };
    const [spare] = Object.entries(mix)
      .filter(([other]) => other !== kind)
      .sort(([, a], [, b]) => b - a);
    return spare && total(mix) > most ? { ...mix, [spare[0]]: spare[1] - 1 } : mix;
  };
}

export class Planner {
  /** @type {{ question: Question, route: Route } | null} */
  plan = null;
  #isChoosingVia = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get #tracks() {
    return this.table.map.stage ? tracksOf(this.table.map.stage) : undefined;
  }

  /** @returns {Player | undefined} */
  get #player() {
    return this.#tracks?.players.find(({ colour }) => colour === this.table.connection.seat);
  }

  get #convoys() {
    return new Convoys(this.table.connection.id, this.table.connection.seat, this.table.length);
  }

  get waiting() {
    return this.#convoys.waiting(this.#player?.depots ?? {});
  }

  drop() {
    this.plan = null;
    this.#isChoosingVia = false;
  }

  /** @param {Question} question */
  async #ask(question) {
    this.#isChoosingVia = false;
    this.plan = { question, route: await this.table.connection.advice(question) };
    const { map } = this.table;
    map.camera.reveal(map.pointsOf([question.origin, ...this.plan.route.legs.map(({ end }) => end)]));
  }

  /** @param {Partial<Question>} change */
  #amend(change) {
    return this.table.attempt(() => (this.plan ? this.#ask({ ...this.plan.question, ...change }) : undefined));
  }

  /** @param {Convoy} convoy */
  resume({ path, load, via, vehicles }) {
    return this.#ask({ origin: path[0] ?? "", destination: path.at(-1), load: written(load), via, vehicles });
  }

  /** @param {string} area */
  foretell(area) {
    if (!this.plan) return area in (this.#player?.depots ?? {}) ? `Send supplies from ${area}` : "";
    return this.plan.route.destinations.includes(area)
      ? `${this.#isChoosingVia ? "Go by" : "Send the load to"} ${area}`
      : "";
  }

  /** @param {string} area */
  async click(area) {
    const question = this.plan?.question;
    if (!question && area in (this.#player?.depots ?? {})) await this.#ask({ origin: area });
    else if (!question) this.table.screen.tell("Choose one of your areas that holds supplies.");
    else if (area === question.origin) this.drop();
    else if (this.#isChoosingVia) await this.#ask({ ...question, via: [...(question.via ?? []), area] });
    else await this.#ask({ origin: question.origin, load: question.load, destination: area });
  }

  /**
   * @param {Convoy} convoy
   * @param {() => unknown} onclick
   */
  convoyButton({ path, load }, onclick) {
    const { map, box } = this.table;
    return h(
      "button",
      {
        type: "button",
        class: "choice wide convoy",
        onclick,
        onpointerenter: () => map.pointAt(path),
        onpointerleave: () => map.pointAt([]),
      },
      h("strong", {}, `Go on to ${path.at(-1)}`, counts(box, load)),
      h("span", { class: "note" }, `Waiting in ${path[0]}, with ${path.length - 1} to go`),
    );
  }

  /**
   * @param {Prompt} prompt
   * @param {Hands} hands
   */
  panel(prompt, hands) {
    const { map, screen, connection } = this.table;
    const { question, route } = this.plan ?? {};
    const depots = Object.keys(this.#player?.depots ?? {});
    const ends = [question?.origin, question?.destination].flatMap((area) => area ?? []);
    map.light({
      legalPieces: [],
      heldPieces: [],
      legalPlaces: route?.destinations.filter((area) => !ends.includes(area)) ?? depots,
      focusPlaces: ends,
    });
    if (!question || !route) {
      map.plan([], { later: this.waiting.map(({ path }) => path) });
      return this.#loadPanel(prompt, hands);
    }
    /** @param {boolean} isNow */
    const path = (isNow) =>
      route.legs.filter((leg) => leg.is_now === isNow).flatMap(({ start, end }, at) => (at ? [end] : [start, end]));
    map.plan(path(true), { later: [path(false)] });
    const next = this.#isChoosingVia
      ? "Click an area for the route to pass through."
      : question.destination
        ? "Send the load, or change its route."
        : "Set the load, and click its destination.";
    screen.say(connection.seat, next, { ruleCase: prompt.case, isYours: true });
    const most = this.#tracks?.limits.train_load ?? 0;
    const turned = within(route.load, this.#player?.depots[question.origin] ?? {}, most);
    const load = dials(route.load, hands.icon, turned, (mix) => this.#amend({ load: written(mix), loads: {} }));
    return [
      h("section", {}, h("h3", {}, `The load from ${question.origin}`), load),
      question.destination ? this.#routePanel(question, route, hands) : this.#armiesPanel(question, route),
    ];
  }

  /**
   * @param {Prompt} prompt
   * @param {Hands} hands
   */
  #loadPanel({ choices }, hands) {
    const { table } = this;
    const depots = Object.entries(this.#player?.depots ?? {}).map(([area, amounts]) =>
      h(
        "button",
        {
          type: "button",
          class: "choice wide",
          "data-depot": area,
          onclick: () => table.attempt(() => this.click(area)),
          onpointerenter: () => table.map.pointAt([area]),
          onpointerleave: () => table.map.pointAt([]),
        },
        h("strong", {}, area, counts(table.box, amounts)),
      ),
    );
    const convoys = this.waiting.map((convoy) =>
      this.convoyButton(convoy, () => table.attempt(() => this.resume(convoy))),
    );
    /** @param {string} verb */
    const buttons = (verb) =>
      choices.filter(({ actions }) => actions[0]?.split(" ")[0] === verb).map((choice) => choiceButton(choice, hands));
    /** @type {(title: string, all: HTMLElement[]) => HTMLElement | false} */
    const group = (title, all) =>
      all.length > 0 && h("section", {}, h("h3", {}, title), h("div", { class: "choices" }, ...all));
    return [
      group("Under way", convoys),
      group("Choose a load", depots),
      group("Cards", buttons("play")),
      h("section", { class: "pinned" }, ...buttons("done")),
      h(
        "details",
        { class: "on-map" },
        h("summary", {}, "Place one transport by hand: empty, or with an Army"),
        h("div", { class: "choices" }, ...buttons("from")),
      ),
    ];
  }

  /**
   * @param {Question} question
   * @param {Route} route
   */
  #armiesPanel({ origin }, { destinations }) {
    const armies = (this.#player?.armies ?? []).filter(({ area }) => area !== origin);
    const buttons = armies.map(({ name, area, supplies }) =>
      h(
        "button",
        {
          type: "button",
          class: "choice wide",
          "data-destination": area,
          disabled: !destinations.includes(area),
          onclick: () => this.#amend({ destination: area }),
        },
        h("strong", {}, `${name}, in ${area}`, counts(this.table.box, supplies)),
        !destinations.includes(area) && h("span", { class: "note" }, `No chain of your areas joins it to ${origin}`),
      ),
    );
    return h("section", {}, h("h3", {}, "To an Army, or any lit area"), h("div", { class: "choices" }, ...buttons));
  }

  /**
   * @param {Question} question
   * @param {Route} route
   * @param {Hands} hands
   */
  #routePanel(question, route, hands) {
    const { legs, actions, stops_in, cargo, why_it_stops } = route;
    const rows = legs.flatMap((leg, at) => [
      !leg.is_now &&
        (legs[at - 1]?.is_now ?? true) &&
        h("li", { class: "stop" }, h("b", {}, at ? `Stops in ${stops_in}. ` : "Cannot start. "), why_it_stops),
      this.#legRow(leg, question, hands),
    ]);
    const detour = () =>
      this.table.attempt(() => {
        this.#isChoosingVia = true;
      });
    const label = `Send ${inWords(cargo)} ${why_it_stops ? "as far as" : "to"} ${stops_in}`;
    const note = why_it_stops && `The rest of the route to ${question.destination} is remembered.`;
    const send = {
      actions: ["send"],
      label: actions.length ? label : "Remember this route for later",
      note: actions.length ? note : "",
    };
    return h(
      "section",
      { class: "route" },
      h("ol", {}, ...rows),
      h(
        "p",
        { class: "row" },
        button("Go by another area", detour, { class: "quiet" }),
        question.via?.length ? button("Take the best route", () => this.#amend({ via: [] }), { class: "quiet" }) : null,
      ),
      choiceButton(send, { ...hands, choose: () => this.table.attempt(() => this.#send(question, route)) }),
    );
  }

  /**
   * @param {Leg} leg
   * @param {Question} question
   * @param {Hands} hands
   */
  #legRow({ start, end, vehicle, vehicles, cargo, left_behind, is_now }, question, hands) {
    const { box, connection } = this.table;
    const other = vehicles.find((each) => each !== vehicle);
    const change = () => this.#amend({ vehicles: { ...question.vehicles, [end]: other ?? vehicle } });
    const arriving = Object.fromEntries(
      Object.entries(cargo).map(([kind, amount]) => [kind, amount + (left_behind[kind] ?? 0)]),
    );
    const isTrimmed = total(left_behind) > 0;
    const most = end in (question.loads ?? {}) ? total(arriving) : total(cargo);
    const repack = (/** @type {Amounts} */ mix) => this.#amend({ loads: { ...question.loads, [end]: written(mix) } });
    return h(
      "li",
      { class: is_now ? "leg" : "leg later", "data-leg": end },
      h(
        "button",
        {
          type: "button",
          onclick: change,
          disabled: !other,
          title: other ? `Use a ${other} instead` : "This line has no rail",
        },
        icon(box, vehicle === "train" ? "train" : `truck-${connection.seat}`),
        capitalised(vehicle),
      ),
      h("span", {}, `to ${end}`),
      counts(box, cargo),
      isTrimmed && h("small", {}, `Leaves ${inWords(left_behind)} in ${start}`),
      isTrimmed && is_now && dials(cargo, hands.icon, within(cargo, arriving, most), repack),
    );
  }

  /**
   * @param {Question} question
   * @param {Route} route
   */
  async #send(question, { legs, actions, stops_in, cargo }) {
    const { table } = this;
    const convoys = this.#convoys;
    const rest = legs.filter(({ is_now }) => !is_now).map(({ end }) => end);
    const others = this.waiting.filter(
      ({ path }) => path[0] !== question.origin || path.at(-1) !== question.destination,
    );
    const via = (question.via ?? []).filter((area) => rest.includes(area));
    const onward = { path: [stops_in, ...rest], load: cargo, via, vehicles: question.vehicles ?? {} };
    const since = table.length + actions.length;
    if (actions.length > 0) await table.orders.choose({ actions, label: "" });
    convoys.note(since, rest.length > 0 ? [...others, onward] : others);
    this.drop();
  }
}
