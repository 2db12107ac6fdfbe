/** Outlines of sets of hexes, worked out from the centres of the board's places. */

/** @import { Board, Point } from "../types.js" */

// Round a flat-topped hex, in lines across and half hexes along: each neighbour, and the corner that its side starts at.
const NEIGHBOURS = [
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
  [1, -1],
];
const CORNERS = [
  [1, 0],
  [0.5, 1],
  [-0.5, 1],
  [-1, 0],
  [-0.5, -1],
  [0.5, -1],
  [1, 0],
];

export class Regions {
  /** @type {Map<string, string>} */
  #hexAt = new Map();
  /** @type {Map<string, [number, number]>} */
  #cells = new Map();

  /** @param {Board} board */
  constructor({ places }) {
    this.places = places;
    const [origin] = Object.values(places);
    this.isFlat = origin.rx > origin.ry;
    this.radius = Math.max(origin.rx, origin.ry);
    this.apothem = Math.min(origin.rx, origin.ry);
    for (const [id, { x, y }] of Object.entries(places)) {
      const [across, along] = this.#turned(x - origin.x, y - origin.y);
      const [line, half] = [Math.round(across / (1.5 * this.radius)), Math.round(along / this.apothem)];
      this.#cells.set(id, [line, half]);
      this.#hexAt.set(`${line} ${half}`, id);
    }
  }

  /** @type {(one: number, other: number) => [number, number]} Pointed tops are flat ones with the axes exchanged. */
  #turned(one, other) {
    return this.isFlat ? [one, other] : [other, one];
  }

  /**
   * @param {Point} centre
   * @param {number} number
   */
  #corner({ x, y }, number) {
    const [across, along] = CORNERS[number];
    const [right, down] = this.#turned(across * this.radius, along * this.apothem);
    return `${x + right} ${y + down}`;
  }

  /**
   * Each hexside round these hexes, all in one sense, with the hex beyond it unless that is off the map.
   * @param {string[]} hexes
   */
  *#edges(hexes) {
    const inside = new Set(hexes);
    for (const id of inside) {
      const [line, half] = this.#cells.get(id) ?? [0, 0];
      /** @param {number} number */
      const corner = (number) => ({
        key: `${3 * line + 2 * CORNERS[number][0]} ${half + CORNERS[number][1]}`,
        at: this.#corner(this.places[id], number),
      });
      for (const [side, [across, along]] of NEIGHBOURS.entries()) {
        const beyond = this.#hexAt.get(`${line + across} ${half + along}`);
        if (beyond === undefined || !inside.has(beyond)) yield { from: corner(side), to: corner(side + 1), beyond };
      }
    }
  }

  /** @param {string[]} hexes  Their outline is far quicker to fill than each of thousands of hexes. */
  area(hexes) {
    const onward = new Map([...this.#edges(hexes)].map(({ from, to }) => [from.key, to]));
    let data = "";
    for (const [start] of onward) {
      const ring = [];
      for (let key = start, to = onward.get(key); to; key = to.key, to = onward.get(key)) {
        onward.delete(key);
        ring.push(to.at);
      }
      data += `M${ring.join("L")}Z`;
    }
    return data;
  }

  /**
   * The hexes at most so far from one, as the crow flies.
   * @param {string} centre
   * @param {number} distance
   */
  within(centre, distance) {
    const [line, half] = this.#cells.get(centre) ?? [0, 0];
    const found = [];
    for (let across = -distance; across <= distance; across += 1) {
      const reach = 2 * distance - Math.abs(across);
      for (let along = -reach; along <= reach; along += 2)
        found.push(this.#hexAt.get(`${line + across} ${half + along}`));
    }
    return found.filter((id) => id !== undefined);
  }

  /**
   * The hexsides between these hexes and some others, or else the rest of the map.
   * @param {string[]} hexes
   * @param {string[]} [others]
   */
  border(hexes, others) {
    const outside = others && new Set(others);
    return [...this.#edges(hexes)]
      .filter(({ beyond }) => beyond !== undefined && (outside?.has(beyond) ?? true))
      .map(({ from, to }) => `M${from.at}L${to.at}`)
      .join("");
  }

  /** @param {string[]} hexes  In order. */
  line(hexes) {
    return `M${hexes.map((id) => `${this.places[id].x} ${this.places[id].y}`).join("L")}`;
  }
}
