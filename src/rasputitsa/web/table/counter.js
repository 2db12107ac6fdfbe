/** @import { Board, Stage } from "../types.js" */
import { svg } from "../dom.js";

const PLATE_DROP = 29; // below the middle of its unit, as in drawing/hexes/counters.py

/**
 * The face of the plate that covers a unit's factors, if it has one.
 * @param {Stage} stage
 * @param {string | undefined} unit
 */
export function plateOf({ sprites, attached }, unit) {
  return sprites.find(({ id, role }) => role === "strength" && attached[id] === unit)?.face;
}

/**
 * One counter face as a small picture of its own.
 * @param {Board} board
 * @param {string} face
 * @param {number} scale
 * @param {string} [plate]
 */
export function counterPicture(board, face, scale, plate) {
  const [width, height] = board.faces[face] ?? [0, 0];
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const size = { width: width * scale, height: height * scale };
  return svg(
    "svg",
    { class: "counter", viewBox, ...size },
    svg("use", { href: `#face-${face}` }),
    plate && svg("use", { href: `#face-${plate}`, y: PLATE_DROP }),
  );
}
