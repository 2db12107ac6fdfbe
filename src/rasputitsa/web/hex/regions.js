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

  /** @param {string[]} hexes */
  area(hexes) {
    return hexes.map((id) => this.places[id].outline).join("");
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
    const [inside, outside] = [new Set(hexes), others && new Set(others)];
    const sides = hexes.flatMap((id) => {
      const [line, half] = this.#cells.get(id) ?? [0, 0];
      return NEIGHBOURS.flatMap(([across, along], side) => {
        const other = this.#hexAt.get(`${line + across} ${half + along}`);
        if (other === undefined || inside.has(other) || outside?.has(other) === false) return [];
        return `M${this.#corner(this.places[id], side)}L${this.#corner(this.places[id], side + 1)}`;
      });
    });
    return sides.join("");
  }

  /** @param {string[]} hexes  In order. */
  line(hexes) {
    return `M${hexes.map((id) => `${this.places[id].x} ${this.places[id].y}`).join("L")}`;
  }
}
