/** Listens to the pointer and the keyboard on behalf of a table. */

/** @import { Target } from "./map.js" */
/** @import { Table } from "./table.js" */
import { targetOf } from "./map.js";
import { meaningOf } from "./orders.js";
import { openRules } from "./reference.js";
import { consequences, stackPicture, Tooltip } from "./tooltip.js";

/** @param {Event} event */
function caseAt(event) {
  const element = event.target instanceof Element ? event.target.closest("[data-case]") : null;
  return element instanceof HTMLElement ? element : null;
}

/**
 * Draws the route of the move under the pointer, and returns the rest of the tooltip.
 * @param {Table} table
 * @param {Target | null} target
 */
function foretell(table, target) {
  const { stage, board } = table.map;
  const prompt = table.orders.now?.prompt;
  const label = target && prompt ? table.desk?.foretell?.(target) : undefined;
  const choice = target && prompt && label === undefined ? meaningOf(prompt, target) : undefined;
  table.showRoute(choice);
  return target && stage ? [stackPicture(board, stage, target), ...consequences(label ? { label } : choice)] : [];
}

/** @param {Table} table */
function listenToPointer(table) {
  const { map, box, signal } = table;
  const tooltip = new Tooltip(box, table.desk?.hover ? map.viewport : null);
  document.body.append(tooltip.element);
  for (const surface of [map.viewport, map.trays]) {
    surface.addEventListener("click", (event) => {
      // The second half of a double click would answer whatever is asked next.
      if (event.detail > 1 || (surface === map.viewport && map.camera.hasDragged)) return;
      table.click(targetOf(event));
    });
    surface.addEventListener("pointerover", (event) => {
      const target = map.camera.isDragging || event.pointerType === "touch" ? null : targetOf(event);
      const details = table.desk?.hover ? table.desk.hover(target) : foretell(table, target);
      if (target && map.stage) tooltip.show(target, map.stage, details, event);
      else tooltip.hide();
    });
    for (const type of ["pointerleave", "pointerdown", "wheel"]) {
      surface.addEventListener(type, () => tooltip.hide(), { passive: true });
    }
  }
  addEventListener("keydown", () => tooltip.hide(), { signal });
  map.viewport.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    table.cancel();
  });
  addEventListener(
    "pointerover",
    (event) => {
      const link = caseAt(event);
      if (link) link.title = box.summary[link.dataset.case ?? ""] ?? "";
    },
    { signal },
  );
  addEventListener(
    "click",
    (event) => {
      const link = caseAt(event);
      if (!link) return;
      event.preventDefault();
      openRules(box, link.dataset.case);
    },
    { signal },
  );
}

/** @param {Table} table */
function listenToKeys(table) {
  const { camera } = table.map;
  /** @type {Record<string, () => void>} */
  const keys = {
    Escape: () => (table.isReplaying ? table.playback.skip() : table.cancel()),
    "Ctrl+z": () => table.undo(),
    "+": () => camera.zoom(1.5),
    "=": () => camera.zoom(1.5),
    "-": () => camera.zoom(1 / 1.5),
    0: () => camera.showWhole(),
    ArrowLeft: () => camera.nudge(-1, 0),
    ArrowRight: () => camera.nudge(1, 0),
    ArrowUp: () => camera.nudge(0, -1),
    ArrowDown: () => camera.nudge(0, 1),
  };
  addEventListener(
    "keydown",
    (event) => {
      const isForMenu = event.target instanceof HTMLSelectElement && event.key !== "Escape";
      if (document.querySelector("dialog[open]") || isForMenu || event.altKey) return;
      const pauses = event.key === " " && table.isReplaying && !(event.target instanceof HTMLButtonElement);
      if (event.key === "Enter" && event.target instanceof Element && event.target.matches("button, a, summary"))
        return;
      const name = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key;
      // A key that is held down must not answer one decision after another.
      const ownKey = event.repeat ? undefined : table.desk?.keys?.[name.toLowerCase()];
      const action = pauses ? () => table.playback.togglePause() : (keys[name] ?? ownKey);
      if (!action) return;
      event.preventDefault();
      action();
    },
    { signal: table.signal },
  );
}

/** @param {Table} table */
export function listen(table) {
  listenToPointer(table);
  listenToKeys(table);
}
