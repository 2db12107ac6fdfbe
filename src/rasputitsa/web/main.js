/** Shows the start page or a table, by the address. */

import { messageOf } from "./api.js";
import { fill, h } from "./dom.js";
import { remember } from "./memory.js";
import { showStartPage } from "./start/start.js";
import { showTable } from "./table/table.js";

let page = new AbortController();

async function route() {
  const key = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  if (key) {
    remember("host-key", key);
    history.replaceState(null, "", location.pathname);
  }
  page.abort();
  page = new AbortController();
  const { signal } = page;
  const id = /^#\/game\/(\w+)$/.exec(location.hash)?.[1];
  try {
    await (id ? showTable(id, signal) : showStartPage(signal));
  } catch (error) {
    if (signal.aborted) return;
    const back = h("a", { href: "./" }, "Back to the start page");
    fill(document.body, h("main", { class: "fault" }, h("h1", {}, "Rasputitsa"), h("p", {}, messageOf(error)), back));
  }
}

addEventListener("hashchange", route);
route();
