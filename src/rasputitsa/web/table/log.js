/** The log, whose lines point at the map, and the part of it that the player has yet to answer. */

/** @import { GameEvent, Panels } from "../types.js" */
/** @import { MapView } from "./map.js" */
import { counted, h } from "../dom.js";
import { modifierTable } from "./odds.js";
import { caseLink } from "./reference.js";

/** @param {GameEvent} event */
const isHeading = ({ kind }) => ["phase", "round", "turn"].includes(kind);

export class Log {
  #lines = h("ol", { class: "log", "aria-label": "Log" });
  /** Laid out from the bottom, so that it stays at its last line unless the reader has scrolled back. */
  element = h("div", { class: "log-holder" }, this.#lines);
  /** @type {GameEvent[]} */
  events = [];

  /**
   * @param {MapView} map
   * @param {Panels["recent"]} ownRecent  A game's own idea of `recent`.
   */
  constructor(map, ownRecent) {
    this.map = map;
    this.ownRecent = ownRecent;
  }

  /**
   * Replaces the events from record number `since` on.
   * @param {number} since
   * @param {GameEvent[]} events
   */
  update(since, events) {
    while (this.events.length > 0 && (this.events.at(-1)?.record ?? 0) >= since) {
      this.events.pop();
      this.#lines.lastElementChild?.remove();
    }
    this.events.push(...events);
    this.#lines.append(...events.map((event) => this.#line(event)));
  }

  /** @param {GameEvent} event */
  #line(event) {
    const { map } = this;
    const places = () => (event.places?.length ? event.places : (event.pieces ?? []).map((id) => map.placeOf(id)));
    const words = [event.roll !== undefined && h("b", { class: "die" }, event.roll), event.text];
    const line = [...words, !isHeading(event) && caseLink(event.case)];
    return h(
      "li",
      {
        class: event.places || event.pieces ? "points" : undefined,
        "data-kind": event.kind,
        "data-side": event.side,
        onpointerenter: () => map.pointAt(places()),
        onpointerleave: () => map.pointAt([]),
        onclick: () => map.camera.reveal(map.pointsOf(places())),
      },
      ...(event.modifiers ? [h("details", {}, h("summary", {}, ...line), modifierTable(event.modifiers))] : line),
    );
  }

  /**
   * What has happened since a side's last go, until it has made a move in its new one.
   * @param {string | undefined} side  For a spectator, or a side that has had no go, only the go in progress or just ended counts.
   */
  recent(side) {
    if (this.ownRecent) return this.ownRecent(this.events, side);
    const headings = this.events.flatMap((event, index) => (isHeading(event) ? [index] : []));
    if (headings.length === 0) return [];
    const current = headings.at(-1) ?? 0;
    const isOwn = (/** @type {number} */ index) => this.events[index]?.side === side;
    if (!side || !headings.some(isOwn))
      return this.events.slice(current === this.events.length - 1 ? headings.at(-2) : current);
    if (isOwn(current) && this.events.slice(current).some(({ kind }) => kind === "move" || kind === "battle"))
      return [];
    const lastOwn = headings.slice(0, -1).findLastIndex(isOwn);
    const turnStart = this.events.findLastIndex(({ kind }) => kind === "turn");
    return this.events.slice(Math.max(headings[lastOwn + 1] ?? 0, turnStart), isOwn(current) ? current : undefined);
  }
}

/**
 * @param {GameEvent[]} events
 * @param {string[]} lines  What mattered among them, in the game's own terms.
 */
export function digest(events, lines) {
  const moves = new Set(events.filter(({ kind }) => kind === "move").map(({ pieces }) => pieces?.[0])).size;
  const battles = events.filter(({ kind }) => kind === "battle").length;
  if (moves + battles + lines.length === 0) return null;
  const counts = [moves > 0 && `${counted(moves, "piece")} moved`, battles > 0 && counted(battles, "combat")];
  return h(
    "aside",
    { class: "digest" },
    h("strong", {}, `Since your last go: ${counts.filter(Boolean).join(", ")}`),
    h("ul", {}, ...lines.map((line) => h("li", {}, line))),
  );
}
