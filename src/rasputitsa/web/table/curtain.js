/** Covers the table while one screen passes to another player. */

import { button, capitalised, h } from "../dom.js";

/**
 * @param {string} side
 * @param {AbortSignal} signal
 * @returns {Promise<unknown>} Settles once that player has opened it.
 */
export function drawCurtain(side, signal) {
  const name = capitalised(side);
  const curtain = h(
    "dialog",
    // Only the button opens it: a last press of Esc by the player who is leaving must not.
    {
      class: "curtain",
      closedby: "none",
      onkeydown: (/** @type {KeyboardEvent} */ key) => key.key === "Escape" && key.preventDefault(),
    },
    h("h2", { tabindex: -1, autofocus: true }, "Pass the screen to"),
    h("span", { class: "seat-name", "data-side": side }, name),
    h("p", {}, "There are secrets on the table. Everyone else should look away."),
  );
  const opened = new Promise((resolve) => {
    const open = button(`I am ${name}: show my table`, () => undefined, { class: "primary large" });
    open.addEventListener("click", ({ detail }) => detail < 2 && resolve(curtain.remove()));
    curtain.append(open);
  });
  signal.addEventListener("abort", () => curtain.remove());
  document.body.append(curtain);
  curtain.showModal();
  return opened;
}
