import { onActivity } from "../api/activity.js";
import { me } from "../api/guest.js";
import { unlessProblem } from "../api/http.js";
import { cardView } from "../cards/face.js";
import { faceOf } from "../table/people.js";
import { t } from "../text/language.js";
import { guarded } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { welcomePanel } from "./local-game.js";
import { pendingMatches } from "./pending.js";
import { languageSwitch } from "./player/preferences.js";
import { profileSheet } from "./player/profile.js";
import { recoveryReminder } from "./player/recovery.js";
import { quickMatchPanel } from "./quick.js";
import { unfinishedTournaments } from "./tournaments/finding.js";

/** @param {string} route @param {import("../ui/icons.js").Icon} picture @param {string[]} words */
const tile = (route, picture, [title, about]) =>
  h("a.tile", { href: `#/${route}` }, icon(picture), h("b", {}, title), h("span", {}, about));

/** It never waits for the server: what needs one is filled in later. @type {ScreenMaker} */
export function homeScreen(_, signal) {
  const profile = h("button.pill.profile", { onclick: guarded(profileSheet) });
  const reminder = recoveryReminder();
  const quick = quickMatchPanel(signal);

  /** @param {Me | null} guest */
  function show(guest) {
    fill(profile, guest ? faceOf(guest.avatar) : icon("person"), h("bdi.name", {}, guest?.name ?? t.guest));
    reminder.update(guest);
    quick.showRating(guest);
  }

  const showGuest = () => me().then(show, unlessProblem);
  show(null);
  onActivity((now, before) => {
    // Only the end of a match changes the statistics and the rating.
    if (!before || now.ended[0]?.id !== before.ended[0]?.id) showGuest();
  }, signal);
  addEventListener("lookschange", showGuest, { signal });
  return h(
    "div.home",
    {},
    h("header", {}, profile, languageSwitch()),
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
      ...pendingMatches(signal),
      unfinishedTournaments(signal),
      quick.element,
      welcomePanel(),
      reminder.element,
      h(
        "nav.tiles",
        {},
        tile("computer", "robot", t.tiles.computer),
        tile("friends", "friends", t.tiles.friends),
        tile("lobby", "globe", t.tiles.lobby),
        tile("tournaments", "bracket", t.tournament.tile),
        tile("matches", "clock", t.tiles.matches),
        tile("tutorial", "learn", t.tiles.tutorial),
        tile("rules", "book", t.tiles.rules),
        tile("ladder", "cup", t.tiles.ladder),
        tile("devices", "phone", t.tiles.devices),
      ),
    ),
  );
}
