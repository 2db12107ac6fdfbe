/** The board with its counters, highlights and marks, and the trays beside it. It reports clicks and hovers. */

/** @import { Board, GameEvent, Sprite, Stage } from "../types.js" */
import { fill, h, svg } from "../dom.js";
import { Camera } from "./camera.js";
import { arrow, battleMark, FOR_AREAS, ring, tag } from "./marks.js";
import { Trays } from "./trays.js";

/**
 * @typedef {object} Target  What is under the pointer.
 * @property {string} [piece]
 * @property {string} [unit]  That a leader is drawn with.
 * @property {string} [face]
 * @property {string} [place]
 * @property {boolean} [isAlone]  The counter is shown apart from its stack.
 * @property {boolean} [isShifted]  The Shift key is down.
 */
/** @typedef {{ legalPieces: string[], heldPieces: string[], legalPlaces: string[], focusPlaces: string[] }} Lights */

const OPENING_MARGIN = 260;
const FEW_COUNTERS = 4;

/**
 * The printed map becomes an image, which costs the page nothing to keep. Names go above the highlights.
 * @param {string} source
 * @param {AbortSignal} signal
 */
function takeApart(source, signal) {
  const printed = new DOMParser().parseFromString(source, "image/svg+xml");
  const labels = printed.querySelector("#map-labels");
  labels?.remove();
  const src = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(printed)], { type: "image/svg+xml" }),
  );
  signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  const faces = svg("defs", {}, ...printed.querySelectorAll("[id^=face-]"));
  return { picture: h("img", { class: "printed", src, alt: "The map" }), labels, faces };
}

/**
 * A token that no action can name has a colon in its id. Clicks fall through it to its place.
 * @param {string} id
 */
export const isDecoration = (id) => id.includes(":");

/** @param {Event} event */
export function targetOf(event) {
  const element = event.target instanceof Element && event.target.closest("[data-piece], [data-place]");
  if (!(element instanceof SVGElement || element instanceof HTMLElement)) return null;
  const { piece, unit, face, place, alone } = element.dataset;
  const isShifted = event instanceof MouseEvent && event.shiftKey;
  return /** @type {Target} */ ({
    piece,
    unit: unit || undefined,
    face,
    place,
    isAlone: alone !== undefined,
    isShifted,
  });
}

export class MapView {
  /** @type {Stage | null} */
  stage = null;
  /** For a desk to draw in, below the counters and above them. */
  under = svg("g", { class: "marks" });
  over = svg("g", { class: "marks" });
  #trays;
  #marks = svg("g", { class: "marks" });
  #plan = svg("g", { class: "marks" });
  #pointer = svg("g", { class: "marks" });
  #forecast = svg("g", { class: "marks" });
  #tags = svg("g", { class: "marks" });
  #decorations = svg("g", { class: "decorations" });
  #counters = svg("g", { class: "counters" });
  #badges = svg("g", { class: "decorations" });
  /** @type {Map<string, SVGGElement>} */
  #sprites = new Map();
  /** @type {Map<string, SVGPathElement>} */
  #places = new Map();
  /** @type {Element[]} */
  #labels = [];
  /** @type {WeakMap<Element, string>} What each sprite was last told, so that one at rest is left alone. */
  #standings = new WeakMap();
  /** @type {string[]} */
  #litPlaces = [];
  /** @type {Lights | null} */
  #wantedLights = null;

  /**
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal, proportions = FOR_AREAS) {
    this.board = board;
    this.proportions = proportions;
    this.#trays = new Trays(board);
    this.trays = this.#trays.element;
    const { width, height } = board;
    const { picture, labels, faces } = takeApart(board.svg, signal);
    this.picture = picture;
    for (const [id, { outline }] of Object.entries(board.places)) {
      this.#places.set(id, svg("path", { class: "place", d: outline, "data-place": id }));
    }
    this.#labels = [...(labels?.children ?? [])];
    const highlights = svg("g", {}, ...this.#places.values());
    // Each sheet is painted apart, so that a route that follows the pointer does not repaint hundreds of counters.
    const sheets = [
      [faces, highlights, this.under, this.#forecast, this.#marks],
      [labels],
      [this.#decorations, this.#counters, this.#badges],
      [this.#tags, this.over, this.#plan, this.#pointer],
    ].map((layers) => svg("svg", { viewBox: `0 0 ${width} ${height}` }, ...layers));
    const world = h(
      "div",
      { class: "world" },
      picture,
      h("div", { class: "sheets", "aria-hidden": "true" }, ...sheets),
    );
    Object.assign(world.style, { width: `${width}px`, height: `${height}px` });
    this.viewport = h("div", { class: "viewport" }, world);
    this.camera = new Camera(this.viewport, world, board, signal);
  }

  /**
   * Shows as much of the armies as can be read.
   * @param {string[]} own  If the player can move only a few counters, those are what matter.
   * @param {{ least: number, most: number }} scales
   */
  lookAtArmies(own, scales) {
    const all = (this.stage?.sprites ?? []).filter(({ id }) => !isDecoration(id));
    const counters = own.length > 0 && own.length <= FEW_COUNTERS ? all.filter(({ id }) => own.includes(id)) : all;
    /** @type {(axis: "x" | "y", share: number) => number} */
    const quantile = (axis, share) =>
      counters.map((sprite) => sprite[axis]).sort((a, b) => a - b)[Math.floor(counters.length * share)] ?? 0;
    const [top, bottom] = [quantile("y", 0.06), quantile("y", 0.94)];
    const fitting = this.viewport.clientHeight / (bottom - top + OPENING_MARGIN);
    const scale = Math.min(Math.max(fitting, scales.least), scales.most);
    this.camera.jumpTo({ x: quantile("x", 0.5), y: (top + bottom) / 2, scale });
  }

  /** @param {Stage} stage */
  show(stage) {
    this.stage = stage;
    const gone = new Set(this.#sprites.keys());
    for (const sprite of stage.sprites) {
      gone.delete(sprite.id);
      this.#place(sprite, stage);
    }
    this.#restack(stage);
    for (const id of gone) {
      const element = this.#sprites.get(id);
      this.#sprites.delete(id);
      element?.removeAttribute("data-piece");
      element?.classList.add("leaving");
      element?.animate({ opacity: [1, 0] }, 350).addEventListener("finish", () => element.remove());
    }
    this.#trays.show(stage);
  }

  /**
   * @param {Sprite} sprite
   * @param {Stage} stage
   */
  #place({ id, face, place, x, y, scale, role, angle = 0 }, { warnings, attached }) {
    let element = this.#sprites.get(id);
    if (!element) {
      element = svg("g", isDecoration(id) ? {} : { class: "piece", "data-piece": id });
      this.#sprites.set(id, element);
      if (!isDecoration(id)) this.#counters.append(element);
      else if (role === "track") this.#decorations.prepend(element);
      else (id in attached || role === "total" ? this.#badges : this.#decorations).append(element);
    }
    if (element.dataset.face !== face) {
      fill(element, svg("use", { href: `#face-${face}` }), ...(isDecoration(id) ? [] : this.#trimmings(face)));
      element.dataset.face = face;
    }
    const transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
    const standing = [place, attached[id], id in warnings, transform].join();
    if (this.#standings.get(element) === standing) return;
    this.#standings.set(element, standing);
    element.dataset.place = place;
    element.dataset.unit = attached[id] ?? "";
    element.classList.toggle("in-danger", id in warnings);
    element.style.transform = transform;
  }

  /** @param {Stage} stage  Its sprites come bottom first. Only those that lie out of order are touched. */
  #restack({ sprites }) {
    /** @type {Map<string, Element>} */
    const tops = new Map();
    for (const { id, place, role } of sprites) {
      const [element, below] = [this.#sprites.get(id), tops.get(place)];
      if (!element || role !== "unit") continue;
      if (below && below.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING) below.after(element);
      tops.set(place, element);
    }
  }

  /** @param {string} face */
  #trimmings(face) {
    const [width, height] = this.board.faces[face] ?? [0, 0];
    const edge = { x: -width / 2, y: -height / 2, width, height, rx: 8 };
    const halo = svg("g", { class: "halo" }, svg("rect", { class: "casing", ...edge }), svg("rect", edge));
    const danger = svg(
      "g",
      { class: "danger", transform: `translate(${12 - width / 2} 0)` },
      svg("circle", { r: 19 }),
      svg("text", { y: 11 }, "!"),
    );
    return [halo, danger];
  }

  /** @param {Lights} lights  Of several calls in a row only the last counts, so what stays lit is not restyled. */
  light(lights) {
    if (!this.#wantedLights) queueMicrotask(() => this.#switchLights());
    this.#wantedLights = lights;
  }

  #switchLights() {
    const { legalPieces, heldPieces, legalPlaces, focusPlaces } = /** @type {Lights} */ (this.#wantedLights);
    this.#wantedLights = null;
    const inTrays = this.#trays.offering([...legalPieces, ...heldPieces]);
    for (const element of [...this.#sprites.values(), ...inTrays].filter(({ dataset }) => dataset.piece)) {
      const id = element.dataset.piece ?? "";
      element.classList.toggle("legal", legalPieces.includes(id));
      element.classList.toggle("held", heldPieces.includes(id));
    }
    this.lightPlaces(legalPlaces, focusPlaces);
  }

  /**
   * @param {string[]} legalPlaces
   * @param {string[]} focusPlaces
   */
  lightPlaces(legalPlaces, focusPlaces) {
    const [legal, focus] = [new Set(legalPlaces), new Set(focusPlaces)];
    for (const id of [...this.#litPlaces, ...legal, ...focus]) {
      this.#places.get(id)?.classList.toggle("legal", legal.has(id));
      this.#places.get(id)?.classList.toggle("focus", focus.has(id));
    }
    this.#litPlaces = [...legal, ...focus];
    for (const label of this.#labels) {
      label.classList.toggle("legal", legal.has(label.getAttribute("data-label") ?? ""));
    }
  }

  /** Those whose places are on screen. */
  piecesInView() {
    const isSeen = (/** @type {string} */ id) =>
      this.pointsOf([this.placeOf(id)]).some((at) => this.camera.sees(at, 0));
    return [...this.#sprites.keys()].filter(isSeen);
  }

  /** @param {string} piece */
  placeOf(piece) {
    return this.#sprites.get(piece)?.dataset.place;
  }

  /**
   * @param {(string | undefined)[]} places  Those that are not on the board are left out.
   */
  pointsOf(places) {
    return places.flatMap((place) => this.board.places[place ?? ""] ?? []);
  }

  /**
   * Draws the trails of moves, and marks the battles, among these events.
   * @param {GameEvent[]} events
   */
  mark(events) {
    /** @type {Map<string, SVGElement | null>} */
    const marks = new Map();
    for (const { kind, places = [], side } of events) {
      const points = this.pointsOf(places);
      if (["move", "retreat", "advance"].includes(kind))
        marks.set(`${kind} ${places}`, arrow(this.proportions, points, kind, side));
      if (kind === "battle" && points[0]) marks.set(`battle ${places}`, battleMark(this.proportions, points[0]));
    }
    fill(this.#marks, ...marks.values());
  }

  /**
   * @param {(string | undefined)[]} route  The move under the pointer, or the one waiting to be confirmed.
   * @param {{ affected?: string[], cautioned?: string[], later?: string[][] }} [more]  Other places that it changes or harms, and routes for later.
   */
  plan(route, { affected = [], cautioned = [], later = [] } = {}) {
    fill(
      this.#plan,
      ...this.pointsOf(affected).map((place) => ring(this.proportions, place, "affected")),
      ...this.pointsOf(cautioned).map((place) => ring(this.proportions, place, "cautioned")),
      ...later.map((rest) => arrow(this.proportions, this.pointsOf(rest), "plan later")),
      arrow(this.proportions, this.pointsOf(route), "plan"),
    );
  }

  /** @param {{ place: string, text: string, tone: string }[]} tags  A few words on each of some places. */
  tag(tags) {
    fill(
      this.#tags,
      ...tags.flatMap(({ place, text, tone }) =>
        this.pointsOf([place]).map((at) => tag(this.proportions, at, text, tone)),
      ),
    );
  }

  /** @param {Record<string, string[]>} dangers  Places by the kind of thing that may befall them. */
  forecast(dangers) {
    const rings = Object.entries(dangers).flatMap(([kind, places]) =>
      this.pointsOf(places).map((at) => ring(this.proportions, at, kind)),
    );
    fill(this.#forecast, ...rings);
  }

  /** @param {(string | undefined)[]} places  Rings them, for a log line or button that is pointed at. */
  pointAt(places) {
    fill(this.#pointer, ...this.pointsOf(places).map((place) => ring(this.proportions, place, "pointed")));
  }
}
