/** The start page: a first game, games to resume, and every scenario. */

/** @import { Catalog, GameInfo, Listing, Scenario } from "../types.js" */
import { call, download, messageOf, sitDown } from "../api.js";
import { button, capitalised, fill, h, oneAtATime } from "../dom.js";
import { openImport, openSetup, playerName } from "./setup.js";

/** @typedef {{ id: string, updated: number, listing: Listing | null }} StoredGame */

const GAMES_SHOWN_AT_FIRST = 4;

/** @param {AbortSignal} signal */
export async function showStartPage(signal) {
  /** @type {[Catalog, { games: StoredGame[] }]} */
  const [catalog, { games }] = await Promise.all([call("catalog", { signal }), call("games", { signal })]);
  const fault = h("p", { class: "error", role: "alert" });
  /** @param {Promise<unknown>} work */
  const attempt = (work) =>
    work.catch((error) => {
      fault.textContent = messageOf(error);
      fault.scrollIntoView({ block: "nearest" });
    });
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: () => {
      const file = picker.files?.[0];
      picker.value = "";
      fault.textContent = "";
      if (file) attempt(openImport(catalog, file));
    },
  });
  document.title = "Rasputitsa";
  fill(
    document.body,
    h(
      "header",
      { class: "masthead" },
      h("div", {}, h("h1", {}, "Rasputitsa"), h("p", {}, "Eastern Front wargames, with every rule enforced")),
      button("Import a saved game", () => picker.click()),
      picker,
    ),
    h(
      "main",
      { class: "start" },
      fault,
      firstGame(catalog, attempt),
      games.length > 0 && resumeList(catalog, games, attempt),
      ...catalog.games.map((game) => gameSection(catalog, game)),
      h(
        "footer",
        {},
        "An unofficial adaptation. The maps and cards are reconstructions, not the published ones. ",
        "Geography from Natural Earth, NOAA ETOPO5 and Bob Jervis's Europa.",
      ),
    ),
  );
}

/**
 * @param {GameInfo} game
 * @param {Scenario} scenario
 */
function thumbnail(game, scenario) {
  const src = `api/catalog/${game.name}/${scenario.id}/thumbnail.svg`;
  return h("img", { loading: "lazy", src, alt: `Where the armies stand at the start of ${scenario.title}` });
}

/**
 * @param {Catalog} catalog
 * @param {(work: Promise<unknown>) => unknown} attempt
 */
function firstGame(catalog, attempt) {
  const game = catalog.games.find((each) => each.scenarios.some((scenario) => scenario.start_here));
  const scenario = game?.scenarios.find((each) => each.start_here);
  if (!game || !scenario) return null;
  const play = async () => {
    const setup = { game: game.name, scenario: scenario.id };
    /** @type {{ seats: string[] }} */
    const { seats } = await call("catalog/seats", { body: setup });
    const bots = Object.fromEntries(seats.slice(1).map((seat) => [seat, catalog.default_bot]));
    await sitDown("games", { ...setup, seats: bots });
  };
  return h(
    "section",
    { class: "first-game" },
    thumbnail(game, scenario),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, "Start here"),
      h("h2", {}, `${game.title}: ${scenario.title}`),
      h("p", {}, `${scenario.length}. ${scenario.victory}`),
      h("p", {}, "You need not know the rules: the table lights up what is legal, and shows the odds of every roll."),
      h(
        "p",
        { class: "row" },
        button(
          "Play against the computer",
          oneAtATime(() => attempt(play())),
          { class: "primary large" },
        ),
        button(
          "Choose sides and options",
          oneAtATime(() => openSetup(catalog, game, scenario)),
          { class: "large" },
        ),
      ),
    ),
  );
}

/**
 * @param {Catalog} catalog
 * @param {StoredGame[]} games
 * @param {(work: Promise<unknown>) => unknown} attempt
 */
function resumeList(catalog, games, attempt) {
  /** @param {StoredGame} stored */
  const row = ({ id, updated, listing }) => {
    const game = catalog.games.find((each) => each.name === listing?.game);
    const scenario = game?.scenarios.find((each) => each.id === listing?.scenario);
    const players = Object.entries(listing?.seats ?? {}).map(([seat, by]) => `${capitalised(seat)}: ${playerName(by)}`);
    const when = new Date(updated * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const isRemote = Object.values(listing?.seats ?? {}).includes("invite") && !listing?.outcome;
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("strong", {}, listing ? `${game?.title ?? listing.game}: ${scenario?.title ?? listing.scenario}` : "Damaged"),
        h("small", {}, [...players, when].join(" · ")),
      ),
      h("span", {}, listing && (listing.outcome || `${listing.period}, ${capitalised(listing.to_act ?? "")} to act`)),
      button("Export", () => attempt(download(`games/${id}/${isRemote ? "export" : "save"}`, undefined))),
      h("a", { class: "button primary", href: `#/game/${id}` }, listing?.outcome ? "Review" : "Resume"),
    );
  };
  const list = h("ul", { class: "resume" }, ...games.slice(0, GAMES_SHOWN_AT_FIRST).map(row));
  const more = button(`Show all ${games.length}`, () => {
    fill(list, ...games.map(row));
    more.remove();
  });
  return h("section", {}, h("h2", {}, "Your games"), list, games.length > GAMES_SHOWN_AT_FIRST && more);
}

/**
 * @param {Catalog} catalog
 * @param {GameInfo} game
 */
function gameSection(catalog, game) {
  const cards = game.scenarios
    .filter(({ variant_of }) => !variant_of)
    .map((scenario) =>
      h(
        "button",
        {
          type: "button",
          class: "scenario",
          "data-scenario": scenario.id,
          onclick: oneAtATime(() => openSetup(catalog, game, scenario)),
        },
        thumbnail(game, scenario),
        h("strong", {}, scenario.title),
        h("span", {}, scenario.length),
        h("small", {}, scenario.victory),
      ),
    );
  return h(
    "section",
    {},
    h("h2", {}, game.title, h("small", {}, game.subtitle)),
    h("div", { class: "scenarios" }, ...cards),
  );
}
