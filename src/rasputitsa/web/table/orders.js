/**
 * Turns clicks into actions. It knows no rule: it only matches a click with the choices that the server listed.
 *
 * A gesture, such as choosing a counter and then a place, is built as a draft through previews and sent whole.
 */

/** @import { Choice, Prompt, Stage } from "../types.js" */
/** @import { Target } from "./map.js" */

/** @typedef {{ actions: string[], prompt: Prompt, scene: Stage }} Moment  A decision, and the draft that leads to it. */

/**
 * @typedef {object} Referee
 * @property {(actions: string[]) => Promise<{ prompt: Prompt | null, scene: Stage }>} preview
 * @property {(actions: string[]) => Promise<void>} commit
 * @property {(action: string, after: string[]) => Promise<void>} explain
 * @property {(text: string) => void} hint
 */

/**
 * @param {Prompt} prompt
 * @param {"piece" | "place"} kind
 * @param {string | undefined} id
 */
function choicesFor(prompt, kind, id) {
  return prompt.choices.filter((choice) => id !== undefined && choice[kind] === id && !choice.is_adjustment);
}

/**
 * What a click means: a choice that names the counter, or else one that names the place where it stands.
 * A leader is a narrow tab on his unit, so a click on him means the unit if it can.
 * @param {Prompt} prompt
 * @param {Target} target
 */
export function meaningOf(prompt, { piece, unit, place }) {
  const byPiece = [unit, piece].map((id) => choicesFor(prompt, "piece", id));
  for (const found of [...byPiece, choicesFor(prompt, "place", place)]) {
    if (found.length > 0) return found.find((choice) => choice.on_map) ?? (found.length === 1 ? found[0] : undefined);
  }
  return undefined;
}

export class Orders {
  /** @type {Moment[]} The real decision, and then the draft. Empty while it is not this screen's turn. */
  #moments = [];
  /** @type {Choice | null} A click that cannot be taken back, waiting for its labelled button. */
  unconfirmed = null;

  /** @param {Referee} referee */
  constructor(referee) {
    this.referee = referee;
  }

  get now() {
    return this.#moments.at(-1);
  }

  get canCancel() {
    return this.#moments.length > 1 || this.unconfirmed !== null;
  }

  /**
   * @param {Prompt | null} prompt
   * @param {Stage} scene
   */
  begin(prompt, scene) {
    this.#moments = prompt ? [{ actions: [], prompt, scene }] : [];
    this.unconfirmed = null;
  }

  stepBack() {
    if (this.unconfirmed) this.unconfirmed = null;
    else if (this.#moments.length > 1) this.#moments.pop();
  }

  cancel() {
    this.#moments.splice(1);
    this.unconfirmed = null;
  }

  /** @param {Choice} choice */
  async choose(choice) {
    const from = this.now;
    if (!from) return;
    const actions = [...from.actions, ...choice.actions];
    if (!choice.leaves_draft) {
      await this.referee.commit(actions);
      return;
    }
    const { prompt, scene } = await this.referee.preview(actions);
    if (this.now !== from || !prompt) return;
    this.unconfirmed = null;
    this.#moments.push({ actions, prompt, scene });
  }

  /** The real decision, before any draft. */
  get base() {
    return this.#moments[0];
  }

  /** @param {string[]} actions  They replace the whole draft, and must leave one. */
  async redraft(actions) {
    const { base } = this;
    const { prompt, scene } = await this.referee.preview(actions);
    if (!base || this.base !== base || !prompt) return;
    this.unconfirmed = null;
    this.#moments = [base, { actions, prompt, scene }];
  }

  /** @param {string[]} actions  They are sent in place of the whole draft. */
  commitInstead(actions) {
    return this.referee.commit(actions);
  }

  /** @param {Choice} choice  Made by a click on a card, which has no room to say what cannot be taken back. */
  async propose(choice) {
    if (choice.barrier && choice !== this.unconfirmed) this.unconfirmed = choice;
    else await this.choose(choice);
  }

  /** @param {string} action  One that is not on offer. */
  explain(action) {
    return this.referee.explain(action, this.now?.actions ?? []);
  }

  /** @param {Target} target */
  async click(target) {
    const { now } = this;
    if (!now) return;
    const choice = meaningOf(now.prompt, target);
    const isRepeat = choice === this.unconfirmed;
    this.unconfirmed = null;
    const leaderAlone = { ...target, unit: undefined }; // what a second click on him means, with his unit in hand
    if (choice && isRepeat) {
      await this.choose(choice);
    } else if (choice) {
      await this.#take(choice, target);
    } else if (choicesFor(now.prompt, "piece", target.piece).length > 0) {
      this.referee.hint("There is more than one thing to do with that counter: choose from the buttons.");
    } else if (target.piece !== undefined && target.piece === now.prompt.pieces[0] && this.canCancel) {
      this.cancel();
    } else if (!(await this.#startAgainWith(target.unit === now.prompt.pieces[0] ? leaderAlone : target))) {
      await this.explain(attempted(now.prompt, target));
    }
  }

  /**
   * @param {Choice} choice
   * @param {Target} target
   */
  async #take(choice, target) {
    if (choice.barrier || (!choice.on_map && choice.note)) {
      this.unconfirmed = choice;
      return;
    }
    await this.choose(choice);
    // A click on a counter that selected its place goes on to pick the counter up.
    if (!choice.leaves_draft || choice.piece || !this.now) return;
    const next = meaningOf(this.now.prompt, { ...target, place: undefined });
    if (next?.on_map && next.leaves_draft) await this.choose(next);
  }

  /**
   * A click on something that an earlier moment of the draft offered is a change of mind.
   * @param {Target} target
   */
  async #startAgainWith(target) {
    const isHolding = (this.now?.prompt.pieces.length ?? 0) > 0;
    if (isHolding && target.piece === undefined) return false;
    for (const [index, moment] of [...this.#moments.entries()].slice(0, -1).reverse()) {
      const choice = meaningOf(moment.prompt, target);
      const isRepeat = choice?.actions[0] === this.#moments[index + 1]?.actions[moment.actions.length];
      if (choice?.leaves_draft && !isRepeat) {
        this.#moments.splice(index + 1);
        await this.#take(choice, target);
        return true;
      }
    }
    return false;
  }
}

/**
 * The action that an illegal click was meant to be, worded like the legal ones.
 * @param {Prompt} prompt
 * @param {Target} target
 */
export function attempted(prompt, { piece, place }) {
  const offered = prompt.choices.filter((choice) => !choice.is_adjustment);
  /** @param {"piece" | "place"} kind */
  const verb = (kind) =>
    offered.find((choice) => choice[kind] && (choice.on_map || !choice.group))?.actions[0]?.split(" ")[0];
  const isHolding = prompt.pieces.length > 0 && verb("piece") === undefined;
  if (piece !== undefined && !(isHolding && place)) return `${verb("piece") ?? "pick"} ${piece}`;
  return `${verb("place") ?? "move"} ${place}`;
}
