/** A bar that shows how far the computer's search has got. */

/** @import { Connection } from "./connection.js" */
import { Refusal } from "../api.js";
import { h } from "../dom.js";

const MILLISECONDS_BETWEEN_LOOKS = 400;

export class Progress {
  element = h("progress", { class: "thinking", hidden: true, "aria-label": "The computer is thinking" });
  #timer = 0;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    connection.signal.addEventListener("abort", () => this.show(false));
  }

  /** @param {boolean} isThinking  Quick answers come before the first look, and so show nothing. */
  show(isThinking) {
    clearInterval(this.#timer);
    this.element.hidden = true;
    this.#timer = isThinking ? setInterval(() => this.#look(), MILLISECONDS_BETWEEN_LOOKS) : 0;
  }

  async #look() {
    const timer = this.#timer;
    const share = await this.connection.progress().catch((error) => {
      if (error instanceof Refusal || this.connection.signal.aborted) return null;
      throw error;
    });
    if (timer !== this.#timer) return;
    this.element.hidden = false;
    if (share === null || share >= 1) this.element.removeAttribute("value");
    else this.element.setAttribute("value", String(share));
  }
}
