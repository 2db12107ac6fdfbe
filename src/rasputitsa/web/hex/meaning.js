/** What a click on a hex map means. A counter on the map stands for its stack; one shown apart, for itself. */

/** @import { Prompt, Stage } from "../types.js" */
/** @import { Target } from "../table/map.js" */
/** @import { Orders } from "../table/orders.js" */
/** @import { Plan } from "./shapes.js" */

/**
 * The units in a hex, top first.
 * @param {Stage} stage
 * @param {string | undefined} place
 */
export function unitsIn(stage, place) {
  return stage.sprites.filter((sprite) => sprite.place === place && sprite.role === "unit").reverse();
}

/**
 * @param {{ prompt: Prompt, scene: Stage }} moment
 * @param {Target} target
 * @returns {Plan | undefined}
 */
function meaningAt({ prompt, scene }, { piece, place, isAlone, isShifted }) {
  const shortcuts = prompt.guide?.shortcuts ?? {};
  const offered = prompt.choices.filter((choice) => !choice.is_adjustment);
  const forPiece = (/** @type {string | undefined} */ id) => offered.find((choice) => id && choice.piece === id);
  const stack = unitsIn(scene, place);
  const [forStack, forHex] = [shortcuts[place ?? ""], offered.find((choice) => place && choice.place === place)];
  if (isAlone || !place) {
    const isEnemy = forHex && prompt.guide?.battles?.[place ?? ""];
    if (!isEnemy) return shortcuts[piece ?? ""] ?? forPiece(piece) ?? (stack.length === 1 ? forStack : undefined);
  }
  // Where a hex can be entered and its stack taken up, the counters mean the one, and the ground round them the other.
  const isSameOrder = forStack?.actions[0] === forHex?.actions[0];
  if (forStack && (!forHex || isSameOrder || (piece && !isShifted))) return forStack;
  return forHex ?? forPiece(piece) ?? stack.map(({ id }) => forPiece(id)).find(Boolean);
}

/**
 * A click that means nothing in a draft, but would have begun another, is a change of mind.
 * @param {Orders} orders
 * @param {Target} target
 * @returns {{ plan: Plan, isAfresh: boolean } | undefined}
 */
export function meaning({ now, base }, target) {
  if (!now || !base) return undefined;
  const plan = meaningAt(now, target);
  if (plan) return { plan, isAfresh: false };
  const earlier = now === base ? undefined : meaningAt(base, target);
  return earlier?.leaves_draft ? { plan: earlier, isAfresh: true } : undefined;
}

/**
 * The whole draft once a plan has replaced the part of it that begins with its verb.
 * @param {string[]} draft
 * @param {Plan} plan
 */
export function restarted(draft, { actions, restarts }) {
  const from = draft.findIndex((action) => action.split(" ")[0] === restarts);
  return [...draft.slice(0, Math.max(from, 0)), ...actions];
}
