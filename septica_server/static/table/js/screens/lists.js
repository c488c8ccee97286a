// Lists of matches: the lobby, and the guest's own.

import * as api from "../api/calls.js";
import { matchLink, reviewLink } from "../navigation.js";
import { gameLabel } from "../table/house-rules.js";
import { scoreLine } from "../table/narration.js";
import { hasGivenUp, isFree, nameOf, nameTag, ownSeat } from "../table/people.js";
import { targetName } from "../table/terms.js";
import { language, t } from "../text/language.js";
import { every } from "../time.js";
import { button, link, page, report } from "../ui/controls.js";
import { h, saveFile } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paging.js";

const LOBBY_REFRESH_MS = 8000;

/** @typedef {keyof typeof t.standings} Standing */

/** @param {Match} match @returns {Standing} */
function standing(match) {
  const { status, you } = match;
  const away = ownSeat(match)?.away;
  if (you?.outcome === "won") return "won";
  if (you?.outcome === "lost" || (hasGivenUp(ownSeat(match)) && you?.outcome_if_left)) return "lost";
  if (status === "abandoned") return "abandoned";
  if (!you) return status === "waiting" && match.seats.some(isFree) ? "join" : "watch";
  if (status === "finished") return "uncounted";
  if (away && away !== "timeout") return "left";
  return you.legal_moves.length ? "yourTurn" : status;
}

/** @param {Match} match @param {Standing} kind */
export function matchRow(match, kind = standing(match)) {
  const taken = match.seats.filter((seat) => seat.player || seat.bot);
  const others = taken.map(({ seat }) => seat).filter((seat) => seat !== match.you?.seat);
  const names = others.map((seat) => nameOf(match, seat));
  const tags = others.map((seat) => nameTag(match, seat));
  const replayable = match.results.length > 0 && match.status !== "playing";
  const label = t.replayWith(names.join(", "));
  const details = [
    match.game ? scoreLine(match, match.wins) : t.seatsTaken(taken.length, match.players),
    match.rated ? t.rated : targetName(match),
    new Date(match.created_at).toLocaleDateString(language, { day: "numeric", month: "short" }),
  ];
  return h(
    "li",
    {},
    h(
      "a.row",
      { href: matchLink(match) },
      h(
        "span.words",
        {},
        h("b.names", {}, ...(tags.length ? tags : [t.yourTable])),
        match.label !== null && h("bdi.muted.name", {}, match.label),
        h("span.muted", {}, gameLabel(match), details.join(" · ")),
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
  const reload = () => list.reload(first).catch(report);
  const attended = toggle(t.onlyOnline, false, () => list.restart(first).catch(report));
  const first = () => api.lobby(`?rules=any&online=${attended.input.checked}`);
  const empty = [h("p", {}, t.emptyLobby), link(t.openTable, "#/friends", "primary")];
  const list = pagedList(await first(), api.lobby, matchRow, empty);
  every(LOBBY_REFRESH_MS, reload, signal);
  return page(t.tiles.lobby[0], attended.element, list.element);
}

/** @type {ScreenMaker} */
export async function historyScreen() {
  const empty = [h("p", {}, t.noMatches), link(t.play, "#/computer", "primary")];
  const first = await api.myMatches("");
  const download = async () => saveFile("septica.ndjson", await api.allRecords());
  const { element } = pagedList(first, api.myMatches, matchRow, empty);
  return page(t.tiles.matches[0], element, first.results.length > 0 && button(t.downloadAll, download));
}
