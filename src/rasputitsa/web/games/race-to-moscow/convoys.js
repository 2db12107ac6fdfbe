/** Remembers, in this browser, the loads that have stopped short of where they were sent. */

/** @import { Amounts } from "../../types.js" */
import { recall, remember } from "../../memory.js";
import { total } from "../../table/dials.js";

/**
 * @typedef {object} Convoy
 * @property {string[]} path  From where it waits to its destination.
 * @property {Amounts} load
 * @property {string[]} via
 * @property {Record<string, string>} vehicles
 */
/** @typedef {{ since: number, convoys: Convoy[] }} Entry  As they stood once the game had `since` records. */

const ENTRIES_KEPT = 20;

export class Convoys {
  /**
   * @param {string} game
   * @param {string | undefined} seat
   * @param {number} length  Of the game. Later entries are of moves that have been undone.
   */
  constructor(game, seat, length) {
    this.key = `convoys:${game}:${seat}`;
    const stored = recall(this.key, /** @type {Entry[]} */ ([]));
    this.entries = stored.filter(({ since }) => since <= length);
    if (this.entries.length < stored.length) remember(this.key, this.entries);
  }

  /**
   * Each with as much of its load as still lies there.
   * @param {Record<string, Amounts>} depots
   */
  waiting(depots) {
    return (this.entries.at(-1)?.convoys ?? [])
      .map((convoy) => {
        const lying = depots[convoy.path[0] ?? ""] ?? {};
        const amounts = Object.entries(convoy.load).map(([kind, amount]) => [kind, Math.min(amount, lying[kind] ?? 0)]);
        return { ...convoy, load: /** @type {Amounts} */ (Object.fromEntries(amounts)) };
      })
      .filter(({ load }) => total(load) > 0);
  }

  /**
   * @param {number} since
   * @param {Convoy[]} convoys
   */
  note(since, convoys) {
    remember(this.key, [...this.entries, { since, convoys }].slice(-ENTRIES_KEPT));
  }
}
