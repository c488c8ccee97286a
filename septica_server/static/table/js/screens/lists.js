// Lists of matches: the lobby, and the guest's own.

import * as api from "../api/calls.js";
import { matchLink, reviewLink } from "../navigation.js";
import { scoreLine } from "../table/narration.js";
import { nameOf, ownSeat } from "../table/people.js";
import { targetName } from "../table/terms.js";
import { language, t } from "../text/language.js";
import { every } from "../time.js";
import { link, page, report } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paging.js";

const LOBBY_REFRESH_MS = 8000;

/** @param {Match} match @returns {keyof typeof t.standings} */
function standing(match) {
  if (match.status === "abandoned") return "abandoned";
  if (!match.you) return match.status === "waiting" ? "join" : "watch";
  if (match.status === "finished") return match.winner === ownSeat(match)?.side ? "won" : "lost";
  return match.you.legal_moves.length ? "yourTurn" : match.status;
}

/** @param {Match} match */
export function matchRow(match) {
  const kind = standing(match);
  const taken = match.seats.filter((seat) => seat.player || seat.bot);
  const names = taken.filter(({ seat }) => seat !== match.you?.seat).map(({ seat }) => nameOf(match, seat));
  const replayable = match.results.length > 0 && match.status !== "playing";
  const label = t.replayWith(names.join(", "));
  const details = [
    match.game ? scoreLine(match, match.wins) : t.seatsTaken(taken.length, match.players),
    targetName(match),
    new Date(match.created_at).toLocaleDateString(language, { day: "numeric", month: "short" }),
  ];
  return h(
    "li",
    {},
    h(
      "a.row",
      { href: kind === "join" ? `#/join/${match.code}` : matchLink(match) },
      h(
        "span.words",
        {},
        h("b.name", {}, names.join(", ") || t.yourTable),
        h("span.muted", {}, details.join(" · ")),
      ),
      h("span.standing", { "data-standing": kind }, t.standings[kind]),
      icon("next"),
    ),
    replayable &&
      h("a.round", { href: reviewLink(match), "aria-label": label, title: label }, icon("replay")),
  );
}

/** @type {ScreenMaker} */
export async function lobbyScreen(_, signal) {
  const first = () => api.lobby("");
  const empty = [h("p", {}, t.emptyLobby), link(t.openTable, "#/friends", "primary")];
  const list = pagedList(await first(), api.lobby, matchRow, empty);
  every(LOBBY_REFRESH_MS, () => list.reload(first).catch(report), signal);
  return page(t.tiles.lobby[0], list.element);
}

/** @type {ScreenMaker} */
export async function historyScreen() {
  const empty = [h("p", {}, t.noMatches), link(t.play, "#/computer", "primary")];
  return page(t.tiles.matches[0], pagedList(await api.myMatches(""), api.myMatches, matchRow, empty).element);
}
