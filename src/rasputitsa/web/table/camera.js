/** Pans and zooms the board by mouse, touch and keys, and glides to where the action is. */

/** @import { Point } from "../types.js" */

const LARGEST_SCALE = 1.5;
// A style sheet may show more or fewer names on either side of these.
const FAR_SCALE = 0.28;
const NEAR_SCALE = 0.46;
const DRAG_THRESHOLD = 5;
const GLIDE_MILLISECONDS = 420;
const REST_MILLISECONDS = 160;
const KEY_PAN = 120;
const PLACE_RADIUS = 130; // on the board: enough to show a place with its name and counters

export class Camera {
  /** The board point at the middle of the viewport, and the pixels to a board unit. */
  view = { x: 0, y: 0, scale: 1 };
  /** Whether the press that has just ended was a drag, and so not a click. */
  hasDragged = false;
  #glide = 0;
  #rest = 0;
  /** @type {DOMRect | null} */
  #measured = null;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement} world
   * @param {{ width: number, height: number }} size
   * @param {AbortSignal} signal
   */
  constructor(viewport, world, size, signal) {
    this.viewport = viewport;
    this.world = world;
    this.size = size;
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    viewport.addEventListener("pointerdown", (event) => {
      this.hasDragged = false;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    addEventListener("pointermove", (event) => this.#drag(event), { signal });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId), { signal });
    }
    const resizing = new ResizeObserver(() => {
      this.#measured = null;
      this.#set(this.view);
    });
    resizing.observe(viewport);
    signal.addEventListener("abort", () => resizing.disconnect());
  }

  /** Kept between resizes, because measuring makes the browser lay the page out there and then. */
  get #frame() {
    this.#measured ??= this.viewport.getBoundingClientRect();
    return this.#measured;
  }

  get wholeScale() {
    return Math.min(this.#frame.width / this.size.width, this.#frame.height / this.size.height);
  }

  /** The part of the board that the viewport covers. */
  get inView() {
    const { x, y, scale } = this.view;
    const [width, height] = [this.#frame.width / scale, this.#frame.height / scale];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** @param {() => void} watcher  Called whenever the view changes. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  get isDragging() {
    return this.hasDragged && this.#pointers.size > 0;
  }

  /** @param {Point & { scale: number }} view */
  #limited({ x, y, scale: wanted }) {
    const scale = Math.min(Math.max(wanted, this.wholeScale), LARGEST_SCALE);
    /** @type {(centre: number, board: number, pixels: number) => number} */
    const within = (centre, board, pixels) => {
      const half = Math.min(pixels / scale, board) / 2;
      return Math.min(Math.max(centre, half), board - half);
    };
    const { width, height } = this.#frame;
    return { x: within(x, this.size.width, width), y: within(y, this.size.height, height), scale };
  }

  /** @param {Point & { scale: number }} view */
  #set(view) {
    this.view = this.#limited(view);
    const { x, y, scale } = this.view;
    const [left, top] = [this.#frame.width / 2 - x * scale, this.#frame.height / 2 - y * scale];
    this.world.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    for (const watcher of this.#watchers) watcher();
    // While it moves, the browser stretches the picture that it has; at rest, it draws the board sharp again.
    this.world.classList.add("moving");
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.world.classList.remove("moving");
      this.world.dataset.zoom = scale < FAR_SCALE ? "far" : scale < NEAR_SCALE ? "middle" : "near";
    }, REST_MILLISECONDS);
  }

  /**
   * @param {Point} point  On the board.
   * @returns {Point} In the viewport.
   */
  toScreen(point) {
    const { x, y, scale } = this.view;
    return { x: this.#frame.width / 2 + (point.x - x) * scale, y: this.#frame.height / 2 + (point.y - y) * scale };
  }

  /** @param {Point & { scale: number }} view */
  jumpTo(view) {
    cancelAnimationFrame(this.#glide);
    this.#set(view);
  }

  /** @param {Point & { scale: number }} view */
  glideTo(view) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.jumpTo(view);
      return;
    }
    cancelAnimationFrame(this.#glide);
    const [from, to, start] = [this.view, this.#limited(view), performance.now()];
    const frame = () => {
      const done = Math.min((performance.now() - start) / GLIDE_MILLISECONDS, 1);
      /** @param {"x" | "y" | "scale"} key */
      const eased = (key) => from[key] + (to[key] - from[key]) * done * done * (3 - 2 * done);
      this.#set({ x: eased("x"), y: eased("y"), scale: eased("scale") });
      if (done < 1) this.#glide = requestAnimationFrame(frame);
    };
    frame();
  }

  /**
   * @param {Point} point
   * @param {number} margin  On the board.
   */
  sees(point, margin = PLACE_RADIUS) {
    const { x, y, scale } = this.view;
    const across = Math.abs(point.x - x) + margin <= this.#frame.width / 2 / scale;
    return across && Math.abs(point.y - y) + margin <= this.#frame.height / 2 / scale;
  }

  /**
   * Brings the points into view, if they are not, zooming out only as far as that needs.
   * @param {Point[]} points
   * @returns {boolean} Whether the camera moves.
   */
  reveal(points) {
    if (points.every((point) => this.sees(point))) return false;
    const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const scale = Math.min(
      this.view.scale,
      this.#frame.width / (right - left + 2 * PLACE_RADIUS),
      this.#frame.height / (bottom - top + 2 * PLACE_RADIUS),
    );
    this.glideTo({ x: (left + right) / 2, y: (top + bottom) / 2, scale });
    return true;
  }

  /** @param {number} factor */
  zoom(factor) {
    this.glideTo({ ...this.view, scale: this.view.scale * factor });
  }

  showWhole() {
    this.glideTo({ ...this.view, scale: this.wholeScale });
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  nudge(across, down) {
    const { x, y, scale } = this.view;
    this.jumpTo({ x: x + (across * KEY_PAN) / scale, y: y + (down * KEY_PAN) / scale, scale });
  }

  /**
   * Zooms so that the board point under `at` stays there.
   * @param {number} factor
   * @param {Point} at  In the window.
   */
  #zoomAbout(factor, at) {
    const box = this.viewport.getBoundingClientRect();
    const { x, y, scale } = this.view;
    const after = this.#limited({ x, y, scale: scale * factor }).scale;
    const shift = 1 / scale - 1 / after;
    const [across, down] = [at.x - box.left - box.width / 2, at.y - box.top - box.height / 2];
    this.jumpTo({ x: x + across * shift, y: y + down * shift, scale: after });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 32;
    const sensitivity = event.ctrlKey ? 0.01 : 0.0016; // a pinch on a touchpad arrives with Ctrl, in small steps
    this.#zoomAbout(Math.exp(-pixels * sensitivity), { x: event.clientX, y: event.clientY });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    if (!this.hasDragged && distance(before, now) < DRAG_THRESHOLD) return;
    this.hasDragged = true;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const { x, y, scale } = this.view;
    if (other) this.#zoomAbout(distance(now, other) / Math.max(distance(before, other), 1), other);
    else this.jumpTo({ x: x - (now.x - before.x) / scale, y: y - (now.y - before.y) / scale, scale });
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
