import * as api from "../api/calls.js";
import { me } from "../api/guest.js";
import { Problem } from "../api/http.js";
import { cardView } from "../cards/face.js";
import { go, matchLink } from "../navigation.js";
import { ownSeat } from "../table/people.js";
import { t } from "../text/language.js";
import { guarded } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { matchRow } from "./lists.js";
import { languageSwitch } from "./player/preferences.js";
import { profileSheet } from "./player/profile.js";
import { playersChoice } from "./setup/fields.js";

const MOST_RUNNING = 3;

/** @param {string} route @param {import("../ui/icons.js").Icon} picture @param {string[]} words */
const tile = (route, picture, [title, about]) =>
  h("a.tile", { href: `#/${route}` }, icon(picture), h("b", {}, title), h("span", {}, about));

/** The start never waits for the server: what needs it is filled in later.
 * @param {HTMLElement} name @param {HTMLElement} running */
async function personalise(name, running) {
  try {
    const guest = await me();
    if (!guest) return;
    name.textContent = guest.name;
    const pages = await Promise.all(
      ["playing", "waiting"].map((status) => api.myMatches(`?status=${status}`)),
    );
    const open = pages.flatMap((page) => page.results).filter((match) => ownSeat(match)?.away !== "resigned");
    const matches = open.slice(0, MOST_RUNNING);
    if (matches.length)
      fill(running, h("h2", {}, t.running), h("ul.rows", {}, ...matches.map((match) => matchRow(match))));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.blocked) fill(running, h("p.panel.blocked", { role: "alert" }, error.message));
  }
}

/** @type {ScreenMaker} */
export function homeScreen() {
  const name = h("bdi.name", {}, t.guest);
  const running = h("section.running");
  const players = playersChoice("quick");
  const quick = guarded(async () => go(matchLink(await api.quickMatch(players.value))));
  personalise(name, running);
  return h(
    "div.home",
    {},
    h(
      "header",
      {},
      h("button.pill.profile", { onclick: guarded(profileSheet) }, icon("person"), name),
      languageSwitch(),
    ),
    h(
      "div.hero",
      {},
      h("div.fan", { "aria-hidden": "true" }, ...["AS", "QD", "7H", "KC", "10D"].map(cardView)),
      h("h1", { lang: "ro" }, "Șeptică"),
      h("p.tagline", {}, t.tagline),
    ),
    h(
      "div.menu",
      {},
      h(
        "div.quick",
        {},
        h("button.button.primary.large", { onclick: quick }, icon("bolt"), t.quickMatch),
        players.element,
      ),
      running,
      h(
        "nav.tiles",
        {},
        tile("computer", "robot", t.tiles.computer),
        tile("friends", "friends", t.tiles.friends),
        tile("lobby", "globe", t.tiles.lobby),
        tile("matches", "clock", t.tiles.matches),
        tile("tutorial", "learn", t.tiles.tutorial),
        tile("rules", "book", t.tiles.rules),
      ),
    ),
  );
}
