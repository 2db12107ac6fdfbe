/** Arrows, rings and battle marks drawn over the board. */

/** @import { Point } from "../types.js" */
import { svg } from "../dom.js";
import { distance } from "./camera.js";

/**
 * @typedef {object} Proportions  Of the marks, in board units.
 * @property {number} clearance  An arrow stops so far short of a place's middle, clear of its counters,
 * @property {number} nameClearance  and further still from the name above them.
 * @property {number} head
 * @property {number} ringGap
 * @property {number} scale  Of tags and battle marks.
 * @property {Point} [tagAt]  From the middle of a place; otherwise on its lower edge.
 */

/** @type {Proportions} */
export const FOR_AREAS = { clearance: 54, nameClearance: 42, head: 40, ringGap: 20, scale: 1 };

/**
 * @param {Point} from
 * @param {Point} towards
 * @param {number} length
 */
function along(from, towards, length) {
  const share = length / Math.max(distance(from, towards), 1);
  return { x: from.x + (towards.x - from.x) * share, y: from.y + (towards.y - from.y) * share };
}

/**
 * @param {Proportions} proportions
 * @param {Point[]} route  Two places or more.
 * @param {string} kind
 * @param {string} side
 */
export function arrow({ clearance, nameClearance, head }, route, kind, side = "") {
  const [start, second, beforeEnd, end] = [route[0], route[1], route.at(-2), route.at(-1)];
  if (!start || !second || !beforeEnd || !end) return null;
  const steepness = Math.abs(end.y - beforeEnd.y) / Math.max(distance(end, beforeEnd), 1);
  const tip = along(end, beforeEnd, clearance + nameClearance * steepness);
  const neck = along(tip, beforeEnd, head);
  const [across, down] = [(tip.y - neck.y) * 0.62, (neck.x - tip.x) * 0.62];
  const shaft = [along(start, second, clearance), ...route.slice(1, -1), along(neck, tip, 4)];
  const d = `M${shaft.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return svg(
    "g",
    { class: `arrow ${kind}`, "data-side": side },
    svg("path", { class: "casing", d }),
    svg("path", {
      class: "head",
      d: `M${tip.x} ${tip.y}L${neck.x + across} ${neck.y + down}L${neck.x - across} ${neck.y - down}Z`,
    }),
    svg("path", { class: "shaft", d }),
  );
}

/**
 * A burst at the shoulder of a place.
 * @param {Proportions} proportions
 * @param {Point} at
 */
export function battleMark({ scale }, { x, y }) {
  const points = Array.from({ length: 18 }, (_, index) => {
    const [radius, angle] = [index % 2 ? 15 : 32, (index * Math.PI) / 9];
    return `${x + scale * (84 + radius * Math.sin(angle))},${y + scale * (52 + radius * Math.cos(angle))}`;
  });
  return svg("polygon", { class: "battle-mark", points: points.join(" ") });
}

/**
 * @param {Proportions} proportions
 * @param {Point & { rx: number, ry: number }} place
 * @param {string} kind
 */
export function ring({ ringGap }, { x, y, rx, ry }, kind) {
  return svg("ellipse", { class: `ring ${kind}`, cx: x, cy: y, rx: rx + ringGap, ry: ry + ringGap });
}

/**
 * A pill on the edge of a place.
 * @param {Proportions} proportions
 * @param {Point & { ry: number }} place
 * @param {string} text
 * @param {string} tone
 */
export function tag({ scale, tagAt }, { x, y, ry }, text, tone) {
  const width = 24 + 19 * text.length;
  return svg(
    "g",
    {
      class: `tag ${tone}`,
      transform: `translate(${x + (tagAt?.x ?? 0)} ${y + (tagAt?.y ?? ry + 8)}) scale(${scale})`,
    },
    svg("rect", { x: -width / 2, y: -23, width, height: 46, rx: 23 }),
    svg("text", { y: 12 }, text),
  );
}
