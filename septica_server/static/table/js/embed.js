// The start of an embedded page. It shows one screen, and has no way to sign in, play or go elsewhere.

import { Problem } from "./api/http.js";
import { loadCardNames } from "./cards/names.js";
import { refresh } from "./navigation.js";
import { embeddedMatchScreen } from "./screens/match/embedded.js";
import { embeddedTournamentScreen } from "./screens/tournaments/live.js";
import { remember } from "./storage.js";
import { language, loadWords, t } from "./text/language.js";
import { every } from "./time.js";
import { page } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";
import { nameScreen } from "./ui/title.js";

const RETRY_MS = 4000;

/** @type {Record<string, ScreenMaker>} */
const SCREENS = {
  match: embeddedMatchScreen,
  tournament: embeddedTournamentScreen,
};

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
let visit = new AbortController();

/** @param {AbortSignal} signal */
async function build(signal) {
  const [, , kind, id] = location.pathname.split("/");
  try {
    await loadCardNames();
    return await SCREENS[kind](id.toLowerCase(), signal);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.passing) every(RETRY_MS, refresh, signal);
    const advice = error.passing && h("p.muted", {}, t.retrying);
    return page(t.cannotOpen, h("div.panel.stack", {}, h("p", {}, error.message), advice));
  }
}

// Unlike the table's own page, this one never takes the focus, which would scroll the site around it.
async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  await loadWords();
  document.documentElement.lang = language;
  const screen = await build(signal);
  if (signal.aborted) return;
  fill(main, screen);
  nameScreen(screen.querySelector("h1")?.textContent ?? "");
}

const asked = new URLSearchParams(location.search);
remember("language", asked.get("language"));
remember("deck", asked.get("deck"));
remember("sound", "off");
addEventListener("hashchange", show);
show();
