/** Puts a decision before the player: lights the map, fills the panel, and turns the camera to it. */

/** @import { Prompt } from "../types.js" */
/** @import { Mutes } from "./mutes.js" */
/** @import { Hands } from "./panel.js" */
/** @import { Table } from "./table.js" */
import { button, fill } from "../dom.js";
import { confirmationPanel, decisionPanel, interruptionPanel } from "./panel.js";

const NEARLY_OUT_OF_SIGHT = 40; // on the board

/**
 * @param {Table} table
 * @param {Prompt} prompt
 * @param {Mutes} mutes
 */
export function offer(table, prompt, mutes) {
  const { map, orders, desk, screen } = table;
  /** @type {Hands} */
  const hands = {
    choose: (choice) => table.attempt(() => orders.choose(choice)),
    pointAt: (choice) => map.pointAt([choice?.place ?? map.placeOf(choice?.piece ?? ""), ...(choice?.affects ?? [])]),
    declineAndMute: (isForGood) => {
      mutes.add(prompt.kind, isForGood);
      table.decline(prompt);
    },
    chanceVerb: table.panels.chanceVerb,
    icon: (kind) => table.icon(kind),
  };
  const { unconfirmed } = orders;
  const offered = prompt.choices.filter((choice) => !choice.is_adjustment);
  map.light({
    legalPieces: offered.flatMap(({ piece }) => piece ?? []),
    heldPieces: unconfirmed?.piece ? [unconfirmed.piece] : prompt.pieces,
    legalPlaces: offered.flatMap(({ place }) => place ?? []),
    focusPlaces: prompt.places,
  });
  table.showRoute(undefined);
  if (unconfirmed) {
    const own = desk?.confirm?.(unconfirmed, hands);
    fill(screen.panel, ...(own ?? confirmationPanel(unconfirmed, hands, () => table.undo())));
  } else if (prompt.decline && !desk) {
    fill(screen.panel, ...interruptionPanel(prompt, hands));
  } else {
    const unmute = button("Ask me about every interruption again", () => table.attempt(() => mutes.clear()), {
      class: "quiet",
    });
    fill(
      screen.panel,
      ...(desk?.decide(prompt, hands) ?? decisionPanel(prompt, hands)),
      mutes.kinds.length > 0 && unmute,
    );
  }
}

/**
 * Moves the camera only if it shows neither the place in question nor anything to click.
 * @param {Table} table
 */
export function lookAtDecision({ map, orders }) {
  const prompt = orders.now?.prompt;
  if (!prompt) return;
  const clickable = prompt.choices.filter((choice) => choice.on_map);
  const points = map.pointsOf(
    prompt.places.length ? prompt.places : clickable.map(({ place, piece }) => place ?? map.placeOf(piece ?? "")),
  );
  const margin = prompt.places.length ? undefined : NEARLY_OUT_OF_SIGHT;
  if (!points.some((point) => map.camera.sees(point, margin))) map.camera.reveal(points);
}
