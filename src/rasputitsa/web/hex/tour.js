/** Takes the player round a large map: to each stack or target in turn, and back to their own view after a replay. */

/** @import { Point, Prompt } from "../types.js" */
/** @import { Hands } from "../table/panel.js" */
/** @import { Table } from "../table/table.js" */
import { choiceButton } from "../table/panel.js";

const HEXES_IN_SIGHT = 2; // round the one that is gone to
const REPLAY_SCALE = 0.36; // at which counters can still be read

/** @type {(one: Point, other: Point) => number} */
const northFirst = (one, other) => one.y - other.y || one.x - other.x;

export class Tour {
  /** @type {Point | undefined} */
  #last;
  /** @type {Set<string>} The stops that have been shown, and passed by, on this round. */
  #visited = new Set();
  /** @type {(Point & { scale: number }) | undefined} */
  #ownView;
  #introduced = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** The hexes where a click would begin a move or an attack. */
  get #stops() {
    const { orders, map } = this.table;
    return Object.entries(orders.base?.prompt.guide?.shortcuts ?? {})
      .filter(([place, plan]) => place in map.board.places && plan.leaves_draft && !plan.restarts)
      .map(([place, plan]) => ({ ...map.board.places[place], plan, key: `${place} ${plan.actions.at(-1)}` }))
      .sort(northFirst);
  }

  /** @param {Hands} hands */
  button(hands) {
    const stops = this.#stops;
    if (stops.length === 0) return null;
    const { reach, battles } = this.table.orders.base?.prompt.guide ?? {};
    const label = `Next ${battles && !reach ? "target" : "stack"} (N): ${stops.length} left`;
    return choiceButton({ actions: ["next"], label, group: "next" }, { ...hands, choose: () => this.takeNext() });
  }

  /** Southwards from the last, or from the top of the view for a player who has gone elsewhere on the map. */
  #chooseNext() {
    const [stops, last, { camera }] = [this.#stops, this.#last, this.table.map];
    const passed = stops.filter(({ key }) => this.#visited.has(key));
    this.#visited = new Set(passed.length < stops.length ? passed.map(({ key }) => key) : []);
    const fresh = stops.filter(({ key }) => !this.#visited.has(key));
    const lowest = Math.min(...fresh.map(({ plan }) => plan.tier ?? 0));
    const due = fresh.filter(({ plan }) => (plan.tier ?? 0) === lowest);
    const isInSight = (/** @type {Point} */ point) => camera.sees(point, 0);
    return due.find(last && isInSight(last) ? (stop) => northFirst(stop, last) >= 0 : isInSight) ?? due.at(0);
  }

  takeNext() {
    const [{ table }, next] = [this, this.#chooseNext()];
    if (!next) return;
    table.attempt(async () => {
      this.#last = next;
      this.#visited.add(next.key);
      await table.orders.redraft(next.plan.actions);
      this.#centreOn(next, table.map.camera.view.scale);
    });
  }

  /** @param {string[]} places  Of a frame of a replay. The zoom stays put, since a front is too long to show whole. */
  follow(places) {
    const { map } = this.table;
    const { camera } = map;
    const points = map.pointsOf(places);
    if (points.length === 0) return;
    this.#ownView ??= camera.view;
    const scale = Math.min(this.#ownView.scale, REPLAY_SCALE);
    const middle = points.toSorted(northFirst)[Math.floor(points.length / 2)];
    if (camera.view.scale > scale || !camera.sees(middle)) camera.glideTo({ x: middle.x, y: middle.y, scale });
  }

  /** @param {Prompt} prompt  If it is about some place, only the zoom is restored. */
  comeBack({ places }) {
    const { map } = this.table;
    const [place] = map.pointsOf(places);
    if (this.#ownView && place) this.#centreOn(place, this.#ownView.scale);
    else if (this.#ownView) map.camera.jumpTo(this.#ownView);
    this.#ownView = undefined;
  }

  /** @param {string[]} hexes  Of a proposal. As a stage opens, the camera goes to one of them if it shows none. */
  introduce(hexes) {
    const { map, orders } = this.table;
    const [stage, points] = [`${map.stage?.period} ${orders.base.prompt.kind}`, map.pointsOf(hexes)];
    const isUnseen = stage !== this.#introduced && !points.some((point) => map.camera.sees(point));
    if (isUnseen && points[0]) this.#centreOn(points[0], map.camera.view.scale);
    this.#introduced = stage;
  }

  /**
   * @param {Point & { ry: number }} hex
   * @param {number} scale
   */
  #centreOn({ x, y, ry }, scale) {
    const { camera } = this.table.map;
    if (scale !== camera.view.scale || !camera.sees({ x, y }, 2 * HEXES_IN_SIGHT * ry)) camera.jumpTo({ x, y, scale });
  }
}
