/** Draws a decision on the map: the reach of the units in hand, and the routes and losses of a proposal. */

/** @import { MapView } from "../table/map.js" */
/** @import { Regions } from "./regions.js" */
/** @import { Plan, Reach } from "./shapes.js" */
import { fill, svg } from "../dom.js";
import { arrow, ring } from "../table/marks.js";
import { counterPicture, plateOf } from "../table/counter.js";
import { unitsIn } from "./meaning.js";
import { drawShape } from "./drawing.js";

/** More hexes than this are slow to light or to number one by one, so they are shaded as one region. */
export const MOST_HEXES = 600;
const GHOST_SCALE = 0.7;
const EFFECT_DROP = 22;
const EFFECT_DROP_UNDER_COUNTERS = 62;
const COST_RISE = 26; // above the middle of an empty hex, clear of its town
const COST_RISE_OVER_COUNTERS = 44;

/**
 * @param {Reach} reach
 * @param {string} place
 */
export function routeTo({ steps }, place) {
  const route = [place];
  for (let step = steps[place]; step; step = steps[step[1]]) route.unshift(step[1]);
  return route;
}

export class Shading {
  #region = svg("g", { class: "region" });
  #area = svg("g", { class: "reach" });
  #costs = svg("g", { class: "costs" });
  #effects = svg("g", { class: "effects" });
  #lifted = svg("g");
  #proposal = svg("g", { class: "proposal" });
  /** @type {Reach | undefined} */
  #reach;

  /**
   * @param {MapView} map
   * @param {Regions} regions
   */
  constructor(map, regions) {
    this.map = map;
    this.regions = regions;
    map.under.prepend(this.#region);
    map.under.append(this.#area);
    map.over.append(this.#lifted, this.#costs, this.#effects, this.#proposal);
  }

  /** @param {Reach | undefined} reach */
  showReach(reach) {
    if (reach === this.#reach) return;
    this.#reach = reach;
    const { map, regions } = this;
    map.viewport.classList.toggle("reaching", reach !== undefined);
    const steps = Object.entries(reach?.steps ?? {});
    const taken = new Set(map.stage?.sprites.map(({ place }) => place));
    const [start] = reach && steps[0] ? routeTo(reach, steps[0][0]) : [];
    fill(
      this.#area,
      reach && svg("path", { class: "unsupplied", d: regions.area(reach.unsupplied) }),
      start && svg("path", { class: "edge", d: regions.border([start, ...steps.map(([place]) => place)]) }),
    );
    const costs = (steps.length > MOST_HEXES ? [] : steps).map(([place, [cost]]) => {
      const { x, y } = map.board.places[place];
      const rise = taken.has(place) ? COST_RISE_OVER_COUNTERS : COST_RISE;
      return svg("text", { x, y: y - rise, class: reach?.full.includes(place) ? "full" : undefined }, cost);
    });
    fill(this.#costs, ...costs);
  }

  /** @param {string[]} hexes  Those that may be chosen, if they are too many to light. */
  showRegion(hexes) {
    const { regions } = this;
    const paths = [{ class: "tint", d: regions.area(hexes) }, { d: regions.border(hexes) }];
    fill(this.#region, ...(hexes.length > 0 ? paths : []).map((path) => svg("path", path)));
  }

  /** @param {Record<string, [string, string]>} tags  By hex: a figure, and its tone. */
  showEffects(tags) {
    const { board, stage } = this.map;
    const figures = Object.entries(tags).map(([place, [text, tone]]) => {
      const { x, y } = board.places[place];
      const drop = stage && unitsIn(stage, place).length > 0 ? EFFECT_DROP_UNDER_COUNTERS : EFFECT_DROP;
      return svg("text", { x, y: y + drop, class: tone }, text);
    });
    fill(this.#effects, ...figures);
  }

  /** @param {string[]} held  If they all lie under some other counter, a copy of one is drawn on top. */
  lift(held) {
    const { board, stage } = this.map;
    const stack = stage ? unitsIn(stage, this.map.placeOf(held[0] ?? "")) : [];
    const unit = stack.find(({ id }) => held.includes(id));
    fill(this.#lifted);
    if (!stage || !unit || unit === stack[0]) return;
    const [width, height] = board.faces[unit.face];
    const { x, y, scale } = stack[0];
    const corner = `translate(${x} ${y}) scale(${scale}) translate(${-width / 2} ${-height / 2})`;
    const picture = counterPicture(board, unit.face, 1, plateOf(stage, unit.id));
    fill(
      this.#lifted,
      svg("g", { class: "lifted", transform: corner }, picture, svg("rect", { width, height, rx: 8 })),
    );
  }

  /** @param {Plan | undefined} plan */
  showProposal(plan) {
    const { map } = this;
    const routes = (plan?.routes ?? []).map((route) => arrow(map.proportions, map.pointsOf(route), "proposed"));
    const inTrays = map.stage?.trays.flatMap(({ tokens }) => tokens) ?? [];
    const arriving = Object.entries(plan?.arrivals ?? {}).map(([unit, place]) => [
      inTrays.find(({ id }) => id === unit)?.face,
      place,
    ]);
    const ghosts = [...arriving, ...Object.entries(plan?.ghosts ?? {})].map(([face, place = ""]) => {
      const at = map.board.places[place];
      const href = `#face-${face}`;
      const ghost = svg("use", { class: "ghost", href, transform: `translate(${at.x} ${at.y}) scale(${GHOST_SCALE})` });
      return svg("g", {}, ring(map.proportions, at, "affected"), ghost);
    });
    const byHex = Map.groupBy(plan?.losses ?? [], (unit) => map.placeOf(unit));
    const losses = [...byHex].flatMap(([place, steps]) =>
      map
        .pointsOf([place])
        .map(({ x, y }) =>
          svg(
            "g",
            { class: "loss", transform: `translate(${x + 38} ${y - 38})` },
            svg("circle", { r: 22 }),
            svg("text", { y: 9 }, `−${steps.length}`),
          ),
        ),
    );
    const shapes = (plan?.shapes ?? []).map((shape) => drawShape(this.regions, shape));
    fill(this.#proposal, ...shapes, ...routes, ...ghosts, ...losses);
  }
}
