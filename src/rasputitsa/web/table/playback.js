/** The pace of a replay: its speed, pause and skip, with their controls. */

import { button, h, sleep } from "../dom.js";
import { recall, remember } from "../memory.js";

/** Milliseconds for an ordinary move. */
const SPEEDS = { Slow: 1300, Normal: 650, Fast: 240, Instant: 0 };
const TICK = 40;

export class Playback {
  isPaused = false;
  /** Set until this screen's next decision. */
  isSkipping = false;
  #pause = button("Pause", () => this.togglePause());
  #speed = h(
    "select",
    { "aria-label": "Replay speed" },
    ...Object.keys(SPEEDS).map((name) => h("option", { value: name }, name)),
  );
  controls = h(
    "div",
    { class: "playback", hidden: true },
    this.#pause,
    button("Skip", () => this.skip()),
  );
  speedControl = h("label", { class: "speed" }, "Replay", this.#speed);

  constructor() {
    this.#speed.value = recall("speed", "Normal");
    this.#speed.addEventListener("change", () => remember("speed", this.#speed.value));
  }

  get isOff() {
    return this.isSkipping || this.#pace === 0;
  }

  get #pace() {
    return SPEEDS[/** @type {keyof typeof SPEEDS} */ (this.#speed.value)] ?? SPEEDS.Normal;
  }

  togglePause() {
    this.isPaused = !this.isPaused;
    this.#pause.textContent = this.isPaused ? "Play" : "Pause";
  }

  skip() {
    this.isSkipping = true;
  }

  /** @param {boolean} isRunning  A pause never outlives its replay, whose controls are the only way to end it. */
  setRunning(isRunning) {
    this.controls.hidden = !isRunning;
    if (this.isPaused) this.togglePause();
  }

  /**
   * @param {number} beats  How many ordinary moves' worth of time.
   * @param {AbortSignal} signal
   */
  async wait(beats, signal) {
    const start = performance.now();
    while (!this.isOff && (this.isPaused || performance.now() - start < beats * this.#pace)) {
      signal.throwIfAborted();
      await sleep(TICK);
    }
  }
}
