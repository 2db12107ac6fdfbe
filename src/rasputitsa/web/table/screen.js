/** The table's layout, and the small parts of it that only show text. */

/** @import { Box, GameEvent, Panels } from "../types.js" */
/** @import { Log } from "./log.js" */
/** @import { MapView } from "./map.js" */
/** @import { Playback } from "./playback.js" */
import { button, capitalised, fill, h } from "../dom.js";
import { caseLink, openHelp, openRules } from "./reference.js";

const MESSAGE_MILLISECONDS = 7000;

export class Screen {
  tracks = h("div", { class: "tracks" });
  panel = h("div", { class: "panel" });
  digest = h("div", { class: "digest-holder" });
  #who = h("span", { class: "seat-name" });
  #sentence = h("p", { class: "sentence", role: "status" });
  #message = h("p", { class: "message", role: "alert", hidden: true });
  #roll = h("div", { class: "roll-card", hidden: true });
  #notices = h("div", { class: "notices" });
  #link = h("p", { class: "message", hidden: true }, "The server is not answering. Your game is stored; trying again…");
  #timer = 0;
  #rollTimer = 0;

  /**
   * @param {{ box: Box, panels: Panels, map: MapView, log: Log, playback: Playback }} parts
   * @param {{ undo: () => void, cancel: () => void, save: () => void }} hands
   */
  constructor({ box, panels, map, log, playback }, hands) {
    this.cancel = button("Cancel", hands.cancel, { title: "Esc", hidden: true });
    this.undo = button("Undo", hands.undo, { title: "Ctrl+Z", disabled: true });
    const { camera } = map;
    const zoom = h(
      "div",
      { class: "zoom" },
      button("+", () => camera.zoom(1.5), { "aria-label": "Zoom in" }),
      button("−", () => camera.zoom(1 / 1.5), { "aria-label": "Zoom out" }),
      button("All", () => camera.showWhole(), { "aria-label": "Show the whole map" }),
    );
    const title = h(
      "a",
      { class: "home", href: "#/" },
      h("b", {}, `‹ ${box.title}`),
      h("small", {}, box.scenario.title),
    );
    const menu = h(
      "nav",
      {},
      button("Rules", () => openRules(box)),
      button("Help", () => openHelp(panels.help)),
      button("Save", hands.save),
    );
    const overlays = h("div", { class: "overlays" }, this.#link, this.#notices, this.#message);
    this.element = h(
      "div",
      { class: "table", "data-game": box.game },
      h("header", {}, title, this.tracks, menu),
      h("div", { class: "prompt" }, this.#who, this.#sentence, playback.controls, this.cancel, this.undo),
      h("main", { class: "board" }, map.viewport, overlays, this.#roll, zoom),
      map.trays,
      h("aside", { class: "side" }, this.panel, this.digest, h("h3", {}, "Log", playback.speedControl), log.element),
    );
  }

  /**
   * @param {string | undefined} side
   * @param {string} sentence
   * @param {{ ruleCase?: string, isYours?: boolean }} [more]
   */
  say(side, sentence, { ruleCase, isYours = false } = {}) {
    fill(this.#who, capitalised(side ?? ""));
    this.#who.hidden = !side;
    this.#who.dataset.side = side ?? "";
    fill(this.#sentence, sentence, caseLink(ruleCase));
    this.element.classList.toggle("yours", isYours);
  }

  /**
   * @param {string} text  Empty to clear the last message.
   * @param {string} [ruleCase]
   */
  tell(text, ruleCase) {
    clearTimeout(this.#timer);
    fill(this.#message, text, caseLink(ruleCase));
    this.#message.hidden = !text;
    if (text) this.#timer = setTimeout(() => this.tell(""), MESSAGE_MILLISECONDS);
  }

  /**
   * Shows the last roll among the events for a few seconds, with any that came in the same breath.
   * @param {GameEvent[]} events
   * @param {Node[]} cards  Whatever else chance has brought.
   * @returns {boolean} Whether there was anything to show.
   */
  showRoll(events, cards) {
    const rolls = events.filter(({ roll }) => roll !== undefined);
    const latest = rolls.filter(({ record }) => record === rolls.at(-1)?.record).slice(-2);
    if (latest.length + cards.length === 0) return false;
    const lines = latest.map(({ roll, text, side }) =>
      h("p", { "data-side": side }, h("b", { class: "die" }, roll), text),
    );
    fill(this.#roll, ...lines, ...cards);
    this.#roll.hidden = false;
    clearTimeout(this.#rollTimer);
    this.#rollTimer = setTimeout(() => this.hideRoll(), MESSAGE_MILLISECONDS);
    return true;
  }

  hideRoll() {
    this.#roll.hidden = true;
    fill(this.#roll);
  }

  /** @param {string[]} notices */
  showNotices(notices) {
    for (const text of notices.slice(this.#notices.childElementCount)) {
      const dismiss = button("Dismiss", () => {
        notice.hidden = true;
      });
      const notice = h("p", { class: "message" }, text, dismiss);
      this.#notices.append(notice);
    }
  }

  /** @param {boolean} isLost */
  showLink(isLost) {
    this.#link.hidden = !isLost;
  }
}
