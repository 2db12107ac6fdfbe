/** Draws the cards. */

/** @import { Amounts, Box } from "../../types.js" */
/** @import { ArmyCard, CardFace, Deck, Player, Tracks } from "./shapes.js" */
import { capitalised, h, openDialog } from "../../dom.js";
import { total } from "../../table/dials.js";
import { counterPicture } from "../../table/counter.js";
import { inWords } from "./shapes.js";

const HOLDABLE = ["auxiliary", "recon"];
const DECK_NAMES = /** @type {Record<string, string>} */ ({
  okh: "OKH",
  pursuit: "Pursuit",
  green: "Soviet",
  blue: "Soviet",
});

/**
 * @param {Box} box
 * @param {string} face
 * @param {number} height
 */
function picture({ board }, face, height) {
  return counterPicture(board, face, height / (board.faces[face]?.[1] ?? height));
}

/**
 * @param {Box} box
 * @param {string} kind
 * @param {number} height
 */
export const icon = (box, kind, height = 17) => picture(box, `icon-${kind}`, height);

/**
 * An icon and a number for each kind.
 * @param {Box} box
 * @param {Amounts} amounts
 */
export function counts(box, amounts, showsZero = false) {
  const shown = Object.entries(amounts).filter(([, amount]) => amount || showsZero);
  const parts = shown.map(([kind, amount]) => h("span", {}, icon(box, kind), amount));
  return h(
    "span",
    { class: "counts", role: "img", "aria-label": inWords(amounts) },
    ...(parts.length ? parts : ["empty"]),
  );
}

/**
 * An icon for each token.
 * @param {Box} box
 * @param {Amounts} amounts
 * @param {number} height
 */
function tokens(box, amounts, height) {
  return Object.entries(amounts).flatMap(([kind, amount]) =>
    Array.from({ length: amount }, () => icon(box, kind, height)),
  );
}

/**
 * @param {Box} box
 * @param {string} id
 */
export function card(box, id) {
  const face = /** @type {CardFace} */ (box.cards[id]);
  return h(
    "span",
    { class: "card", "data-deck": face.deck, "data-card": id, title: `${face.name}: ${face.text}` },
    h("strong", { lang: face.deck === "okh" ? "de" : undefined }, face.name),
    total(face.supplies) > 0 &&
      h(
        "span",
        { class: "cost" },
        face.effect === "supplies" && "+",
        ...tokens(box, face.supplies, 17),
        face.has_medal && icon(box, "medal", 20),
      ),
    h("span", { class: "text" }, face.text),
    h(
      "small",
      {},
      DECK_NAMES[face.deck],
      face.halts && h("b", {}, "Halts"),
      HOLDABLE.includes(face.effect) && h("i", {}, "May be held"),
    ),
  );
}

/**
 * @param {Box} box
 * @param {ArmyCard} army
 * @param {number} slots
 */
export function armyFace(box, army, slots) {
  const carried = tokens(box, army.supplies, 22);
  const spaces = Array.from({ length: Math.max(slots, carried.length) }, (_, slot) => h("i", {}, carried[slot]));
  const state = army.is_halted ? "Halted" : army.has_moved ? "Moved" : army.is_hungry ? "No food" : "";
  const standIns = army.stand_ins.length > 0 ? ` (${army.stand_ins.length} of them a Captured Stock card)` : "";
  return [
    h(
      "span",
      { class: "name" },
      picture(box, army.id, 28),
      h("span", {}, h("strong", {}, army.name), h("small", {}, army.area)),
    ),
    h(
      "span",
      { class: "body" },
      h(
        "span",
        { class: "slots", role: "img", "aria-label": inWords(army.supplies), title: inWords(army.supplies) + standIns },
        ...spaces,
      ),
      state &&
        h("em", { "data-state": state, title: state === "No food" && "A Re-organization would halt it (8.7)" }, state),
    ),
  ];
}

/**
 * @param {Box} box
 * @param {Player} player
 * @param {Tracks} now
 */
export function logisticsCard(
  box,
  { colour, trucks, trains, stock_trucks, air, hq_is_ready },
  { level, logistics, okh_price },
) {
  /** @type {(label: string, isReady: boolean, title: string) => HTMLElement} */
  const marker = (label, isReady, title) => h("span", { class: `marker${isReady ? "" : " spent"}`, title }, label);
  return h(
    "div",
    { class: "logistics", "data-side": colour },
    h("strong", {}, `Logistics, Level ${level}`),
    h(
      "span",
      { class: "counts", title: `On the card. The Transport Stock holds ${stock_trucks} more of these trucks` },
      h("span", { "data-count": "trucks" }, icon(box, `truck-${colour}`, 22), trucks),
      h("span", { "data-count": "trains" }, icon(box, "train", 22), trains),
    ),
    h(
      "span",
      { class: "limits" },
      ...["take", "place", "possess"].map((name) =>
        h("span", {}, h("b", {}, logistics[/** @type {"take"} */ (name)]), capitalised(name)),
      ),
    ),
    h(
      "span",
      { class: "markers" },
      marker(air === "placed" ? "Air placed" : "Air", air !== "spent", `Air Support is ${air} (9.1)`),
      okh_price === null && marker("HQ", hq_is_ready, `The HQ is ${hq_is_ready ? "ready" : "spent"} (9.3)`),
    ),
  );
}

/**
 * @param {Box} box
 * @param {string} title
 * @param {string} remark
 * @param {string[]} ids
 */
export function openCards(box, title, remark, ids) {
  openDialog("spread", h("h2", {}, title), h("p", {}, remark), h("div", {}, ...ids.map((id) => card(box, id))));
}

/**
 * Its back, or its top card for a viewer who has peeked.
 * @param {Box} box
 * @param {Deck} deck
 */
export function deckButton(box, { id, name, size, back, top, seen_by, air, unseen }) {
  const hidden = unseen.length - size;
  const remark = `${size} cards, in no order${hidden > 0 ? `; ${hidden} more of these were encircled, unseen` : ""}.`;
  const seen = seen_by.length > 0 && `Seen by ${seen_by.join(", ")}`;
  return h(
    "button",
    {
      type: "button",
      class: "deck",
      "data-deck-id": id,
      title: "Show the cards left",
      onclick: () => openCards(box, name, remark, unseen),
    },
    top
      ? card(box, top)
      : h(
          "span",
          { class: "card back", "data-deck": back, "data-side": back },
          h("strong", {}, name),
          h("b", {}, size),
          h("small", {}, seen || (["green", "blue"].includes(back) && `${back} back`)),
        ),
    top && h("span", { class: "secret" }, "On top"),
    air.length > 0 &&
      h(
        "span",
        { class: "air", title: `Air Support: ${air.join(", ")}` },
        ...air.map((colour) => picture(box, `air-${colour}`, 24)),
      ),
  );
}
