// Lists of matches: the lobby, and the guest's own.

import { onActivity } from "../api/activity.js";
import * as api from "../api/calls.js";
import { matchLink, reviewLink } from "../navigation.js";
import { gameLabel } from "../table/house-rules.js";
import { labelOf } from "../table/label.js";
import { scoreLine } from "../table/narration.js";
import { hasGivenUp, isFree, nameOf, ownSeat, seatWithFace } from "../table/people.js";
import { clockName, targetName } from "../table/terms.js";
import { language, t } from "../text/language.js";
import { every } from "../time.js";
import { button, link, page, report } from "../ui/controls.js";
import { h, saveFile } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paging.js";
import { timeLeft } from "../ui/time-left.js";

const LOBBY_REFRESH_MS = 8000;

/** @typedef {keyof typeof t.standings} Standing */

/** @param {Match} match @returns {Standing} */
function standing(match) {
  const { status, you } = match;
  const away = ownSeat(match)?.away;
  if (you?.outcome === "won") return "won";
  if (you?.outcome === "lost" || (hasGivenUp(ownSeat(match)) && you?.outcome_if_left)) return "lost";
  if (status === "abandoned") return "abandoned";
  if (!you) return status === "waiting" ? standingOfVisitor(match) : "watch";
  if (status === "finished") return "uncounted";
  if (away) return away === "timeout" ? "replaced" : "left";
  return you.legal_moves.length ? "yourTurn" : status;
}

/** @param {Match} match @returns {Standing} */
function standingOfVisitor({ join_refusal, seats }) {
  if (join_refusal) return join_refusal === "kicked" ? "removed" : "declined";
  return seats.some(isFree) ? "join" : "watch";
}

/** When the viewer must have checked in, moved or come back, if there is such a time. @param {Match} match */
export function deadlineOf(match) {
  if (match.status === "waiting")
    return match.check_in_seconds !== null && !match.you ? match.starts_at : null;
  const seat = ownSeat(match);
  if (seat?.away) return seat.forfeits_at;
  return (match.turn?.seat === seat?.seat && match.turn?.deadline) || null;
}

/** An open table shows its clock and its computers, and one that is over shows its day. @param {Match} match */
function terms(match) {
  const day = match.ended_at && new Date(match.ended_at);
  if (day) return [day.toLocaleDateString(language, { day: "numeric", month: "short" })];
  const computers = match.seats.filter(({ bot, player }) => bot && !player).length;
  return [clockName(match), ...(computers ? [t.computers(computers)] : [])];
}

/** @param {Match} match @param {Standing} kind @param {Child} [news] A sentence about it. */
export function matchRow(match, kind = standing(match), news) {
  const taken = match.seats.filter((seat) => seat.player || seat.bot);
  const others = taken.map(({ seat }) => seat).filter((seat) => seat !== match.you?.seat);
  const names = others.map((seat) => nameOf(match, seat));
  const tags = others.map((seat) => seatWithFace(match, seat));
  const replayable = match.results.length > 0 && match.status !== "playing";
  const label = t.replayWith(names.join(", "));
  const details = [
    match.game ? scoreLine(match, match.wins) : t.seatsTaken(taken.length, match.players),
    match.rated ? t.rated : targetName(match),
    ...terms(match),
  ];
  const deadline = deadlineOf(match);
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
        labelOf(match) !== null && h("bdi.muted.name", {}, labelOf(match)),
        h("span.muted", {}, gameLabel(match), details.join(" · ")),
        news && h("span.news", {}, news),
        deadline && timeLeft(deadline),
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
  // Other people's tables are not in the guest's activity.
  every(LOBBY_REFRESH_MS, reload, signal);
  onActivity((_, before) => before && reload(), signal);
  return page(t.tiles.lobby[0], attended.element, list.element);
}

/** @type {ScreenMaker} */
export async function historyScreen(_, signal) {
  const empty = [h("p", {}, t.noMatches), link(t.play, "#/computer", "primary")];
  const first = await api.myMatches("");
  const download = async () => saveFile("septica.ndjson", await api.allRecords());
  const { element, reload } = pagedList(first, api.myMatches, matchRow, empty);
  onActivity((_, before) => before && reload(() => api.myMatches("")).catch(report), signal);
  return page(t.tiles.matches[0], element, first.results.length > 0 && button(t.downloadAll, download));
}
