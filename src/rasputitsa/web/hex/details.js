/** The foot of the tooltip on a hex map: a unit's markers, and what a click would do. */

/** @import { Box, Stage } from "../types.js" */
/** @import { Target } from "../table/map.js" */
/** @import { Plan, Reach } from "./shapes.js" */
import { h } from "../dom.js";

/**
 * @param {Reach} reach
 * @param {string} place
 */
function arrival({ steps, points, supplied, lacking, unsupplied, full, measure }, place) {
  const [cost] = steps[place];
  const isCutOff = unsupplied.includes(place);
  return [
    h("p", { class: "does" }, `Move here: ${cost} of ${points} ${measure}`),
    h("p", { class: isCutOff && "error" }, isCutOff ? lacking : supplied),
    full.includes(place) && h("p", { class: "error" }, "The hex would be overstacked"),
  ];
}

/**
 * @param {Box} box
 * @param {Stage} stage
 * @param {Target} target
 * @param {Plan | undefined} plan
 * @param {Reach | undefined} reach
 */
export function details({ glossary }, stage, { piece, place = "" }, plan, reach) {
  const markers = stage.sprites.filter(
    (sprite) => (piece && stage.attached[sprite.id] === piece) || (sprite.role === "marker" && sprite.place === place),
  );
  const said = markers.map(({ face }) => {
    const [title, effect] = glossary[face] ?? [];
    return h("p", {}, h("b", {}, title), effect && `: ${effect}`);
  });
  if (!plan) return said;
  if (reach?.steps[place] && plan.place) return [...said, ...arrival(reach, place)];
  return [
    ...said,
    h("p", { class: "does" }, `${plan.label}. ${plan.note ?? ""}`),
    reach?.steps[place] && h("p", {}, "Shift+click moves here instead."),
  ];
}
