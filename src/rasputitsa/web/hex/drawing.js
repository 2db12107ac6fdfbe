/** Draws the shapes that the server works out: tinted areas, borders and lines. */

/** @import { Regions } from "./regions.js" */
/** @import { Shape } from "./shapes.js" */
import { svg } from "../dom.js";

/**
 * @param {Regions} regions
 * @param {Shape} shape
 */
export function drawShape(regions, { kind, hexes, colour }) {
  const d = kind === "line" ? regions.line(hexes) : regions.border(hexes);
  const tint = kind === "area" && svg("path", { class: "tint", d: regions.area(hexes), fill: colour });
  return svg("g", { class: kind }, tint, svg("path", { class: "casing", d }), svg("path", { d, stroke: colour }));
}
