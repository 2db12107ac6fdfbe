/** @import { Board } from "../types.js" */
import { svg } from "../dom.js";

/**
 * One counter face as a small picture of its own.
 * @param {Board} board
 * @param {string} face
 * @param {number} scale
 */
export function counterPicture(board, face, scale) {
  const [width, height] = board.faces[face] ?? [0, 0];
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const size = { width: width * scale, height: height * scale };
  return svg("svg", { class: "counter", viewBox, ...size }, svg("use", { href: `#face-${face}` }));
}
