/** The player's own staff: it suggests a plan, or finishes the phase, and asks before anything that is for good. */

/** @import { Counsel, TableState } from "../types.js" */
/** @import { Table } from "./table.js" */
import { button, fill, h } from "../dom.js";
import { chanceBar } from "./odds.js";

const PHASE_EVENTS = ["phase", "round", "turn"];

export class Staff {
  element = h("div", { class: "staff" });
  /** @type {{ units?: string[], rollsFreely: boolean } | null} Its orders, while it has the phase. */
  #commission = null;
  /** @type {Counsel | null} What waits for the player's word. */
  #proposal = null;
  /** Whether the next state is the one that the proposal was made for. */
  #keepsProposal = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * With each new state from the server.
   * @param {TableState} state
   * @param {number} seen  How many records were on screen before it.
   */
  notice(state, seen) {
    const isOthers = (/** @type {number} */ record) => state.actors[record - state.since] !== state.seat;
    const hasMovedOn = state.events.some(
      ({ kind, record = 0 }) =>
        record >= seen && (PHASE_EVENTS.includes(kind) || (kind === "impulse" && isOthers(record))),
    );
    if (!this.#keepsProposal) this.#proposal = null;
    if (hasMovedOn || state.length < seen || state.result) this.dismiss();
    this.#keepsProposal = false;
  }

  dismiss() {
    this.#commission = this.#proposal = null;
    this.#keepsProposal = false;
  }

  /** Whether it has the phase, and nothing to ask. */
  get isAtWork() {
    return this.#commission !== null && this.#proposal === null;
  }

  get isAsking() {
    return this.element.classList.contains("asking");
  }

  /** @param {boolean} mayAct  Whether the player is at a decision with nothing in hand. */
  show(mayAct) {
    const proposal = mayAct ? this.#proposal : null;
    if (proposal) {
      this.table.map.plan([], { affected: proposal.places, later: proposal.routes });
      fill(this.element, ...this.#question(proposal));
    } else if (this.#commission) {
      fill(this.element, h("p", {}, "Your staff has the phase."), this.#stopButton());
    } else {
      fill(this.element, ...(mayAct ? this.#offers() : []));
    }
    this.element.classList.toggle("asking", proposal !== null);
  }

  #offers() {
    const { table } = this;
    const delegate = (/** @type {string[] | undefined} */ units) =>
      table.attempt(() => {
        this.#commission = { units, rollsFreely: false };
        return this.work();
      });
    return [
      button("Suggest", () => table.attempt(() => this.#suggest()), { title: "Draw what the general would do" }),
      button("Staff: finish phase", () => delegate(undefined), { title: "Let my staff finish this phase" }),
      table.panels.hasSectors &&
        button("…in view", () => delegate(table.map.piecesInView()), {
          title: "Let my staff finish this phase for only the units that are on screen",
        }),
    ];
  }

  /** @param {Counsel} proposal */
  #question({ actions, label, reason, odds, barrier, ends_phase }) {
    const results = Object.values(odds?.questions ?? {})[0];
    const agree = (/** @type {boolean} */ isForAll) =>
      this.table.attempt(() => {
        if (this.#commission) this.#commission.rollsFreely ||= isForAll;
        return this.#carryOut();
      });
    const isFinal = actions.length === 0;
    const verb = !isFinal ? "Make these moves" : barrier === "roll" ? "Go ahead and roll" : "Go ahead";
    return [
      reason && h("p", { class: "reason" }, reason),
      label && h("p", {}, h("b", {}, isFinal ? "Next: " : "Then: "), label),
      results && chanceBar(results),
      button(verb, () => agree(false), { class: "primary" }),
      this.#commission && !ends_phase && button("Don't ask again this phase", () => agree(true)),
      this.#stopButton(),
    ];
  }

  #stopButton() {
    return button(this.#commission ? "Take over" : "Dismiss", () => {
      this.dismiss();
      this.table.attempt(() => {});
    });
  }

  /** @param {"staff" | "general"} level */
  async #consult(level) {
    try {
      return await this.table.whileThinking(this.table.connection.counsel(level, this.#commission?.units));
    } catch (error) {
      this.dismiss();
      throw error;
    }
  }

  async #suggest() {
    this.#proposal = await this.#consult("general");
    const { map } = this.table;
    const points = map.pointsOf([...this.#proposal.routes.flat(), ...this.#proposal.places]);
    if (!points.some((point) => map.camera.sees(point))) map.camera.reveal(points);
  }

  /** One stretch of the phase: up to the next roll, or to its end, which is left to the player. */
  async work() {
    const advice = await this.#consult("staff");
    if (!this.#commission) return;
    this.#proposal = advice.ends_phase ? { ...advice, last: [] } : advice;
    if (advice.ends_phase) {
      this.#commission = null;
      this.table.screen.tell("Your staff has finished. End the phase when you are ready.");
    }
    if (advice.actions.length > 0 || this.#commission?.rollsFreely) await this.#carryOut();
    else if (advice.ends_phase) this.dismiss();
    else this.table.map.camera.reveal(this.table.map.pointsOf(advice.places));
  }

  /** The moves that can be undone go first, and by themselves unless the staff may roll. */
  async #carryOut() {
    const proposal = this.#proposal;
    if (!proposal) return;
    const goesOn = proposal.actions.length === 0 || this.#commission?.rollsFreely;
    const rest = !goesOn && proposal.last.length > 0;
    this.#proposal = rest ? { ...proposal, actions: [], routes: [], places: proposal.places.slice(-1) } : null;
    this.#keepsProposal = rest;
    try {
      await this.table.orders.commitInstead(goesOn ? [...proposal.actions, ...proposal.last] : proposal.actions);
    } catch (error) {
      this.dismiss();
      throw error;
    }
  }
}
