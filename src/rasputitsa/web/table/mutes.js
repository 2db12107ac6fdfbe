import { recall, remember } from "../memory.js";

/** The kinds of optional interruption that a seat has waved away, for one game turn or for the whole game. */
export class Mutes {
  #forTurn;
  #forGood;

  /**
   * @param {string} game
   * @param {string | undefined} seat
   * @param {string | undefined} period
   */
  constructor(game, seat, period) {
    this.key = `muted:${game}:${seat}`;
    this.period = period;
    const stored = recall(this.key, /** @type {{ period?: string, kinds?: string[], forGood?: string[] }} */ ({}));
    this.#forTurn = (stored.period === period && stored.kinds) || [];
    this.#forGood = stored.forGood ?? [];
    this.kinds = [...this.#forTurn, ...this.#forGood];
  }

  /** @param {string} kind */
  add(kind, isForGood = false) {
    (isForGood ? this.#forGood : this.#forTurn).push(kind);
    remember(this.key, { period: this.period, kinds: this.#forTurn, forGood: this.#forGood });
  }

  clear() {
    remember(this.key, {});
  }
}
