import { recall, remember } from "../memory.js";

/** The kinds of optional interruption that a seat has waved away for one game turn. */
export class Mutes {
  /**
   * @param {string} game
   * @param {string | undefined} seat
   * @param {string | undefined} period
   */
  constructor(game, seat, period) {
    this.key = `muted:${game}:${seat}`;
    this.period = period;
    const stored = recall(this.key, { period: "", kinds: /** @type {string[]} */ ([]) });
    this.kinds = stored.period === period ? stored.kinds : [];
  }

  /** @param {string} kind */
  add(kind) {
    remember(this.key, { period: this.period, kinds: [...this.kinds, kind] });
  }

  clear() {
    remember(this.key, { period: this.period, kinds: [] });
  }
}
