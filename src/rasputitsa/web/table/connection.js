/** One game on the server, as seen from the seats that this screen holds. */

/** @import { Counsel, Frame, Prompt, Stage, TableState } from "../types.js" */
import { call, download, Refusal } from "../api.js";
import { sleep } from "../dom.js";

const RETRY_MILLISECONDS = 700;

export class Connection {
  /** @type {TableState | null} */
  state = null;

  /**
   * @param {string} id
   * @param {Record<string, string>} tokens
   * @param {AbortSignal} signal
   */
  constructor(id, tokens, signal) {
    this.id = id;
    this.tokens = tokens;
    this.signal = signal;
    /** The seat whose view is shown; undefined for a spectator. */
    this.seat = Object.keys(tokens)[0];
  }

  /**
   * @template T
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<T>}
   */
  #call(path, body) {
    return call(`games/${this.id}/${path}`, { body, token: this.tokens[this.seat ?? ""], signal: this.signal });
  }

  /**
   * The state after the next change, or at once the first time. It outlasts a restart of the server.
   * @param {(isLost: boolean) => void} onLink
   */
  async next(onLink) {
    for (let isLost = false; ; ) {
      try {
        const state = await this.#fetchState(!isLost);
        if (isLost) onLink(false);
        if (state.seq !== this.state?.seq || state.notices.length !== this.state.notices.length) {
          this.state = state;
          return state;
        }
        isLost = false;
      } catch (error) {
        if (!(error instanceof Refusal && (error.status === 0 || error.status >= 500))) throw error;
        isLost = true;
        onLink(true);
        await sleep(RETRY_MILLISECONDS);
      }
    }
  }

  /** @param {boolean} mayWait */
  async #fetchState(mayWait) {
    const known = this.state ? `seq=${this.state.seq}&length=${this.state.length}${mayWait ? "&wait" : ""}` : "";
    /** @type {TableState} */
    const state = await this.#call(`table?${known}`);
    if (state.to_act === null || state.to_act === this.seat || !(state.to_act in this.tokens)) return state;
    // The next person at this screen sits down, and gets the whole log afresh, without the last one's secrets.
    this.seat = state.to_act;
    return /** @type {Promise<TableState>} */ (this.#call("table"));
  }

  /**
   * @param {number} since
   * @param {number} until
   * @param {number} batch  How many routine events may share a frame.
   */
  async frames(since, until, batch = 1) {
    /** @type {{ frames: Frame[] }} */
    const { frames } = await this.#call(`frames?since=${since}&until=${until}&batch=${batch}`);
    return frames;
  }

  /**
   * @param {string[]} actions
   * @returns {Promise<{ prompt: Prompt | null, scene: Stage }>}
   */
  preview(actions) {
    return this.#call("preview", { actions });
  }

  /**
   * @param {string[]} actions
   * @param {number} seq  Of the state that the player was looking at.
   */
  async act(actions, seq) {
    await this.#call("actions", { seq, actions });
  }

  /** @param {number} seq */
  async undo(seq) {
    await this.#call("undo", { seq, gesture: true });
  }

  /**
   * @param {string} action
   * @param {string[]} after
   * @returns {Promise<{ legal: boolean, reason?: string, case?: string }>}
   */
  whyNot(action, after) {
    return this.#call("why-not", { action, after });
  }

  /**
   * @template T
   * @param {object} question
   * @returns {Promise<T>}
   */
  advice(question) {
    return this.#call("advice", question);
  }

  /**
   * @param {"staff" | "general"} level
   * @param {string[]} [units]  The only ones that it may use.
   * @returns {Promise<Counsel>}
   */
  counsel(level, units) {
    return this.#call("counsel", { seq: this.state?.seq, level, units });
  }

  async progress() {
    /** @type {{ progress: number | null }} */
    const { progress } = await this.#call("progress");
    return progress;
  }

  /** @param {"save" | "export"} kind */
  download(kind) {
    return download(`games/${this.id}/${kind}`, this.tokens[this.seat ?? ""]);
  }
}
