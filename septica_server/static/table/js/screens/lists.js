// Lists of matches: the lobby, and the guest's own.

import * as api from "../api/calls.js";
import { matchLink, reviewLink } from "../navigation.js";
import { scoreLine } from "../table/narration.js";
import { nameOf, ownSeat } from "../table/people.js";
import { targetName } from "../table/terms.js";
import { language, t } from "../text/language.js";
import { every } from "../time.js";
import { button, link, page, report } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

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

/** @param {(query: string) => Promise<Page<Match>>} load @param {string} emptyText @param {HTMLElement} offer */
async function pagedList(load, emptyText, offer) {
  const rows = h("ul.rows");
  const foot = h("div.stack");
  let paged = false;

  /** @param {Page<Match>} found */
  function add({ results, next }) {
    rows.append(...results.map(matchRow));
    const more = async () => {
      paged = true;
      add(await load(new URL(next ?? "", location.href).search));
    };
    const empty = h("div.panel.stack.empty", {}, h("p", {}, emptyText), offer);
    fill(foot, next && button(t.more, more), !rows.children.length && empty);
  }

  async function reload() {
    if (paged || document.hidden || element.contains(document.activeElement)) return;
    const found = await load("");
    fill(rows);
    add(found);
  }

  const element = h("div.stack", {}, rows, foot);
  add(await load(""));
  return { element, reload };
}

/** @type {ScreenMaker} */
export async function lobbyScreen(_, signal) {
  const list = await pagedList(api.lobby, t.emptyLobby, link(t.openTable, "#/friends", "primary"));
  every(LOBBY_REFRESH_MS, () => list.reload().catch(report), signal);
  return page(t.tiles.lobby[0], list.element);
}

/** @type {ScreenMaker} */
export async function historyScreen() {
  const list = await pagedList(api.myMatches, t.noMatches, link(t.play, "#/computer", "primary"));
  return page(t.tiles.matches[0], list.element);
}
