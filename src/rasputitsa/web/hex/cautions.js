/** The traps that an order would spring. Which they are comes from the server; which to skip, from the player. */

/** @import { Caution, Guide, Plan } from "./shapes.js" */
import { button, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { caseLink } from "../table/reference.js";

export class Cautions {
  /** @param {string} game  Its id. */
  constructor(game) {
    this.memoryKey = `uncautioned:${game}`;
  }

  get skipped() {
    return recall(this.memoryKey, /** @type {string[]} */ ([]));
  }

  restore() {
    remember(this.memoryKey, []);
  }

  /**
   * @param {Guide} guide
   * @param {Plan} plan
   */
  of({ cautions = [], proposals = [] }, { actions }) {
    if (cautions.length === 0 || actions === proposals[0]?.actions) return [];
    const { skipped } = this;
    const words = new Set(actions.flatMap((action) => [action, action.split(" ")[0]]));
    return cautions.filter(
      ({ topic, triggers }) => !skipped.includes(topic) && triggers.some((each) => words.has(each)),
    );
  }

  /**
   * @param {Caution} caution
   * @param {() => void} look  Brings its hexes into view.
   */
  card({ topic, text, case: ruleCase }, look) {
    const skip = h("input", { type: "checkbox" });
    skip.addEventListener("change", () => {
      const others = this.skipped.filter((each) => each !== topic);
      remember(this.memoryKey, skip.checked ? [...others, topic] : others);
    });
    return h(
      "div",
      { class: "caution", role: "alert" },
      h("p", {}, text, caseLink(ruleCase), " ", button("Show me", look, { class: "quiet" })),
      topic !== "" && h("label", {}, skip, `Stop warning of ${topic} in this game`),
    );
  }
}
