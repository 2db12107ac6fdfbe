/** Runs a table: follows the game on the server, replays the other side's moves, and takes this screen's orders. */

/** @import { Box, Choice, Frame, GameEvent, Panels, Prompt, Stage, TableState } from "../types.js" */
/** @import { Target } from "./map.js" */
import { call, messageOf, Refusal, sitDown, tokensFor } from "../api.js";
import { button, capitalised, fill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Connection } from "./connection.js";
import { counterPicture } from "./counter.js";
import { drawCurtain } from "./curtain.js";
import { openEnding, verdict } from "./ending.js";
import { listen } from "./input.js";
import { digest, Log } from "./log.js";
import { MapView } from "./map.js";
import { Mutes } from "./mutes.js";
import { lookAtDecision, offer } from "./offering.js";
import { Orders } from "./orders.js";
import { Playback } from "./playback.js";
import { Progress } from "./progress.js";
import { Screen } from "./screen.js";
import { Staff } from "./staff.js";

const BEATS_FOR_A_ROLL = 2.4;
const BEATS_FOR_THE_CAMERA = 0.7;
const ICON_SCALE = 0.55;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showTable(id, signal) {
  /** @type {[Box, Record<string, string>]} */
  const [box, tokens] = await Promise.all([call(`games/${id}/board`, { signal }), tokensFor(id)]);
  /** @type {Panels} */
  const panels = await import(`../games/${box.game}.js`);
  signal.throwIfAborted();
  await new Table(box, panels, new Connection(id, tokens, signal), signal).run();
}

export class Table {
  playback = new Playback();
  isReplaying = false;
  /** @type {TableState | null} The state on screen, which lags the server's during a replay. */
  #shown = null;
  /** From a click until its outcome is on screen, so that a double click cannot act twice. */
  #isBusy = false;
  #hasSent = false;

  /**
   * @param {Box} box
   * @param {Panels} panels
   * @param {Connection} connection
   * @param {AbortSignal} signal
   */
  constructor(box, panels, connection, signal) {
    this.box = box;
    this.panels = panels;
    this.connection = connection;
    this.signal = signal;
    this.map = new MapView(box.board, signal, panels.proportions);
    this.log = new Log(this.map, panels.recent);
    const hands = { undo: () => this.undo(), cancel: () => this.cancel(), save: () => this.#save() };
    this.screen = new Screen({ box, panels, map: this.map, log: this.log, playback: this.playback }, hands);
    this.orders = new Orders({
      preview: (actions) => connection.preview(actions),
      commit: (actions) => this.#send((seq) => connection.act(actions, seq)),
      explain: async (action, after) => {
        const answer = await connection.whyNot(action, after);
        this.screen.tell(answer.reason ?? "Use the buttons beside the map for that.", answer.case);
      },
      hint: (text) => this.screen.tell(text),
    });
    this.staff = new Staff(this);
    this.progress = new Progress(connection);
    this.screen.panel.after(this.staff.element);
    this.screen.cancel.before(this.progress.element);
    this.desk = panels.desk?.(this);
    if (this.desk) this.map.trays.replaceWith(this.desk.element);
  }

  async run() {
    document.title = `${this.box.scenario.title} · Rasputitsa`;
    fill(document.body, this.screen.element);
    listen(this);
    for (;;) await this.#present(await this.connection.next((isLost) => this.screen.showLink(isLost)));
  }

  /** @param {TableState} state */
  async #present(state) {
    const seen = this.#shown?.length ?? recall(this.#seenKey, state.length);
    const isFirst = !this.#shown;
    const isOwnDoing = state.actors
      .slice(Math.max(seen - state.since, 0))
      .every((seat) => seat in this.connection.tokens);
    this.#setBusy(true);
    this.orders.begin(null, state.scene);
    this.screen.showNotices(state.notices);
    this.progress.show(false);
    this.staff.notice(state, seen);
    this.desk?.dropPlan?.();
    if (isFirst) {
      this.#showStage(state.scene);
      const own = state.prompt?.choices.flatMap(({ on_map, piece }) => (on_map && piece) || []) ?? [];
      this.map.lookAtArmies(own, this.panels.openingScales);
      this.desk?.lookAround?.(state.scene);
    }
    const isNew = (/** @type {{ record?: number }} */ { record = 0 }) => record >= seen;
    const known = state.events.filter((event) => !isNew(event));
    await this.#changeSeats(state, known);
    if (!isOwnDoing && state.events.some(isNew) && !this.playback.isOff) {
      this.log.update(state.since, known);
      await this.#replay(seen, state.length);
    }
    this.#shown = state;
    this.#hasSent = false;
    remember(this.#seenKey, state.length);
    this.log.update(state.since, state.events);
    const hasRoll = this.#showChance(state.events.filter(isNew));
    this.orders.begin(state.prompt, state.scene);
    this.#setBusy(false);
    const wasUndone = state.length < seen;
    if (state.prompt?.decline && !wasUndone && this.#mutes.kinds.includes(state.prompt.kind)) {
      await this.decline(state.prompt);
      return;
    }
    if (state.prompt) this.playback.isSkipping = false;
    this.#render();
    if (state.prompt && this.staff.isAtWork) {
      this.attempt(() => this.staff.work(), true);
      return;
    }
    lookAtDecision(this);
    // A player gets a moment with their own roll before the game sweeps on.
    if (hasRoll && isOwnDoing && !state.prompt) await this.playback.wait(BEATS_FOR_A_ROLL, this.signal);
    if (state.result) this.#showEnding();
  }

  /**
   * When one screen passes between people and either knows a secret, it is covered until the newcomer is alone.
   * @param {TableState} state
   * @param {GameEvent[]} known
   */
  async #changeSeats(state, known) {
    const isShared = Object.keys(this.connection.tokens).length > 1;
    const hasSecrets = state.knows_secrets || this.#shown?.knows_secrets;
    if (!isShared || !hasSecrets || state.seat === null || state.seat === this.#shown?.seat) return;
    const opened = drawCurtain(state.scene.sides[state.seat] ?? state.seat, this.signal);
    this.screen.hideRoll();
    this.#showStage(state.scene);
    this.#showIdle();
    this.log.update(state.since, known);
    await opened;
  }

  /** @param {GameEvent[]} events */
  #showChance(events) {
    return this.screen.showRoll(events, this.desk?.announce?.(events) ?? []);
  }

  /**
   * @param {number} since
   * @param {number} until
   */
  async #replay(since, until) {
    this.isReplaying = true;
    this.playback.setRunning(true);
    this.#showIdle();
    try {
      for (let next = since; next < until && !this.playback.isOff; ) {
        const frames = await this.connection.frames(next, until, this.panels.replay?.batch);
        for (const frame of frames) if (!this.playback.isOff) await this.#playFrame(frame);
        next = (frames.at(-1)?.record ?? until) + 1;
      }
    } catch (error) {
      // Without its frames the replay is skipped; the state that it leads to is already here.
      if (!(error instanceof Refusal)) throw error;
    }
    this.isReplaying = false;
    this.playback.setRunning(false);
  }

  /** @param {Frame} frame */
  async #playFrame({ record, seat, events, scene }) {
    const { map, playback, screen, signal } = this;
    const places = events.flatMap((event) => event.places ?? []);
    const isOwn = seat === this.connection.seat;
    if (this.desk?.follow) this.desk.follow(places);
    else if (!isOwn && map.camera.reveal(map.pointsOf(places))) await playback.wait(BEATS_FOR_THE_CAMERA, signal);
    this.#showStage(scene);
    this.log.update(record, events);
    remember(this.#seenKey, record + 1);
    map.mark(this.log.recent(scene.sides[this.connection.seat ?? ""]));
    map.light({ legalPieces: [], heldPieces: [], legalPlaces: [], focusPlaces: places.slice(-1) });
    const hasRoll = this.#showChance(events);
    screen.say(scene.sides[seat] ?? seat, events[0]?.text ?? "");
    await playback.wait((hasRoll ? BEATS_FOR_A_ROLL : isOwn ? 0 : 1) * (this.panels.replay?.beats ?? 1), signal);
  }

  /** @param {Stage} stage */
  #showStage(stage) {
    if (stage === this.map.stage) return;
    this.map.show(stage);
    fill(this.screen.tracks, ...this.panels.tracks(stage, this.box));
    if (this.isReplaying) this.desk?.show(stage, null);
  }

  /**
   * Takes away everything that invites an order, apart from the cards that answer a prompt.
   * @param {Prompt | null} prompt
   */
  #showIdle(prompt = null) {
    const { screen } = this;
    fill(screen.panel);
    fill(screen.digest);
    this.staff.show(false);
    screen.cancel.hidden = true;
    screen.undo.disabled = true;
    if (this.map.stage) this.desk?.show(this.map.stage, prompt);
    this.map.plan([]);
    this.map.pointAt([]);
    this.map.light({ legalPieces: [], heldPieces: [], legalPlaces: [], focusPlaces: [] });
  }

  #render() {
    const { screen, orders, map } = this;
    const state = this.#shown;
    if (!state || this.isReplaying) return;
    const { now } = orders;
    const stage = now?.scene ?? state.scene;
    const sideToAct = stage.sides[state.to_act ?? ""] ?? state.to_act ?? undefined;
    const recent = this.log.recent(stage.sides[state.seat ?? ""]);
    this.#showStage(stage);
    this.#showIdle(now?.prompt);
    map.mark(recent);
    if (now) {
      if (!orders.canCancel) fill(screen.digest, digest(recent, this.panels.digest(recent, this.box)));
      screen.say(sideToAct, orders.unconfirmed ? "Click again to confirm, or cancel." : now.prompt.text, {
        ruleCase: orders.unconfirmed ? undefined : now.prompt.case,
        isYours: true,
      });
      offer(this, now.prompt, this.#mutes);
      screen.cancel.hidden = !(orders.canCancel || this.desk?.isPlanning?.());
      screen.undo.disabled = screen.cancel.hidden && !state.can_undo;
      this.staff.show(screen.cancel.hidden);
    } else if (state.result) {
      screen.say(undefined, `${verdict(state.result, stage)}. ${state.result.summary}`);
      fill(
        screen.panel,
        button("Show the result", () => this.#showEnding(), { class: "primary large" }),
      );
    } else {
      const isBot = !["human", "invite"].includes(this.box.seats[state.to_act ?? ""] ?? "");
      this.progress.show(isBot);
      screen.say(sideToAct, isBot ? "The computer is thinking…" : `Waiting for ${capitalised(sideToAct ?? "")}…`);
    }
  }

  /** @param {Choice | undefined} hovered */
  showRoute(hovered) {
    if (this.desk?.isPlanning?.() || this.staff.isAsking) return;
    const choice = this.orders.unconfirmed ?? hovered;
    const from = this.map.placeOf(this.orders.now?.prompt.pieces[0] ?? "");
    const route = choice?.on_map && choice.place && from ? [from, ...(choice.route ?? []), choice.place] : [];
    this.map.plan(route, { affected: choice?.affects });
  }

  /** @param {string} kind  Of supply or marker, in the singular or the plural. */
  icon(kind, scale = ICON_SCALE) {
    const names = [kind, kind.replace(/s$/, "")].flatMap((name) => [name, `${name}-${this.connection.seat}`]);
    const face = names.map((name) => `icon-${name}`).find((each) => each in this.box.board.faces);
    return face === undefined ? null : counterPicture(this.box.board, face, scale);
  }

  /** How many records of the game are on screen. */
  get length() {
    return this.#shown?.length ?? 0;
  }

  get isBusy() {
    return this.#isBusy;
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    this.screen.element.ariaBusy = String(isBusy);
  }

  /**
   * Carries out an order, unless one is still under way, and shows any refusal.
   * @param {() => Promise<void> | void} order
   * @param {boolean} [keepsRoll]  Whether the last roll stays on show.
   */
  async attempt(order, keepsRoll = false) {
    if (this.#isBusy) return;
    const before = this.#shown;
    this.#setBusy(true);
    this.screen.tell("");
    if (!keepsRoll) this.screen.hideRoll();
    try {
      await order();
    } catch (error) {
      if (this.signal.aborted) return;
      this.screen.tell(messageOf(error), error instanceof Refusal ? error.ruleCase : undefined);
    }
    // After a change on the server, it is for the new state to redraw the table.
    if (this.#hasSent || this.#shown !== before || this.connection.state !== before) return;
    this.#setBusy(false);
    this.#render();
    lookAtDecision(this);
  }

  /**
   * @template T
   * @param {Promise<T>} answer
   */
  whileThinking(answer) {
    this.progress.show(true);
    return answer.finally(() => this.progress.show(false));
  }

  /** @param {(seq: number) => Promise<void>} request */
  async #send(request) {
    this.#hasSent = true;
    await request(this.#shown?.seq ?? 0).catch((error) => {
      this.#hasSent = false;
      throw error;
    });
  }

  /** @param {Target | null} target  Null for open country, which puts down whatever is in hand. */
  click(target) {
    if (!this.orders.now) return;
    if (target) this.attempt(() => this.desk?.click(target) ?? this.orders.click(target));
    else if (!this.desk?.isPlanning?.()) this.cancel();
  }

  cancel() {
    this.attempt(() => (this.desk?.isPlanning?.() ? this.desk.dropPlan?.() : this.orders.cancel()));
  }

  undo() {
    if (this.desk?.isPlanning?.()) this.cancel();
    else if (this.orders.canCancel) this.attempt(() => this.orders.stepBack());
    else if (this.#shown?.can_undo) this.attempt(() => this.#send((seq) => this.connection.undo(seq)));
  }

  /** @param {Prompt} prompt */
  decline({ choices, decline }) {
    const choice = choices.find(({ actions }) => actions[0] === decline);
    return this.attempt(() => choice && this.orders.choose(choice));
  }

  /** Where the browser notes how much of the game it has shown, to replay only the rest. */
  get #seenKey() {
    return `seen:${this.connection.id}`;
  }

  get #mutes() {
    return new Mutes(this.connection.id, this.connection.seat, this.#shown?.scene.period);
  }

  #save() {
    const isRemote = Object.values(this.box.seats).includes("invite") && !this.#shown?.result;
    this.connection.download(isRemote ? "export" : "save").catch((error) => this.screen.tell(messageOf(error)));
  }

  #showEnding() {
    const { box, panels } = this;
    if (!this.#shown?.result) return;
    const { result, scene: stage } = this.#shown;
    const options = Object.fromEntries(box.options.map(({ name, chosen }) => [name, chosen]));
    const playAgain = () =>
      sitDown("games", { game: box.game, scenario: box.scenario.id, options, seats: box.seats }).catch((error) =>
        this.screen.tell(messageOf(error)),
      );
    const ownSeats = Object.keys(this.connection.tokens);
    openEnding(
      { box, panels, result, stage, events: this.log.events, ownSeats },
      { save: () => this.#save(), playAgain },
    );
  }
}
