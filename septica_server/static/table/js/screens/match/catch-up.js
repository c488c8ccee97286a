// Telling someone who returns to a table what happened there meanwhile.

import * as api from "../../api/calls.js";
import { withoutIfRefused } from "../../api/http.js";
import { isShortOfTime } from "../../table/director.js";
import { gameResult } from "../../table/narration.js";
import { isYou } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, closeSheets, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { gameList } from "./score-sheet.js";
import { lastSeen, markSeen } from "./seen.js";

const LINES_IN_NOTE = 2;
const LINES_IN_SHEET = 5;

/** Says whether the table as it stands would not tell of the event. @param {MatchEvent} event */
function isNews(event) {
  if (event.type === "move_made") return event.trick !== null || event.by === "timeout";
  return ["game_ended", "control_changed", "forfeited"].includes(event.type);
}

/** The viewer saw what came before their last move, perhaps on another device.
 * @param {Match} match @param {MatchEvent[]} events */
function sinceOwnMove(match, events) {
  const isOwn = (/** @type {MatchEvent} */ event) =>
    event.type === "move_made" && event.by === "player" && isYou(match, event.seat);
  return events.slice(events.findLastIndex(isOwn) + 1);
}

/** A browser that has not shown the match cannot know what was missed. But someone who has yet to play a card
 * in this game may not know who won the last. @param {Dealt} match */
function lastGameIfJustOver(match) {
  const last = match.results.at(-1);
  const hasPlayed = match.game.tricks.length > 0 || match.you?.hand.length !== match.game.hand_size;
  return last && !hasPlayed ? `${t.gameNumber(last.game)}: ${gameResult(match, last)}` : null;
}

/** @param {Match} match @param {MatchEvent[]} news @param {Result[]} results */
function newsSheet(match, news, results) {
  const sinceLastGame = news.slice(news.findLastIndex(({ type }) => type === "game_ended") + 1);
  sheet(
    t.whileAway,
    gameList(match, results),
    h("ul.differences", {}, ...sinceLastGame.slice(-LINES_IN_SHEET).map(({ text }) => h("li", {}, text))),
    button(t.backToTable, closeSheets, "primary"),
  );
}

/** @param {import("../../table/table.js").Table} table @param {Dealt} first @param {AbortSignal} signal */
export function createCatchUp(table, first, signal) {
  /** @type {MatchEvent[]} */
  let missed = [];
  /** @type {Dealt | null} */
  let shown = null;
  const seen = lastSeen(first);
  let isLoading = seen > 0 && seen < first.seq && first.status === "playing";

  /** @param {Dealt} match @param {MatchEvent[]} news */
  function tell(match, news) {
    const results = news.filter((event) => event.type === "game_ended");
    // A sheet would cover the hand of someone who must move now, or close one that they have opened.
    const isBusy = isShortOfTime(match) || document.querySelector("dialog[open]");
    if (results.length && !isBusy) return newsSheet(match, news, results);
    const lines = results.length ? results.slice(-1) : news.slice(-LINES_IN_NOTE);
    table.remark([`${t.whileAway}:`, ...lines.map(({ text }) => text)].join(" "));
  }

  function tellIfReady() {
    if (!shown?.you || isLoading || document.hidden || signal.aborted) return;
    const news = sinceOwnMove(shown, missed).filter(isNews);
    missed = [];
    if (news.length && shown.status === "playing") tell(shown, news);
    markSeen(shown);
  }

  /** @param {Dealt} match The state that the table has caught up with.
   * @param {MatchEvent[]} skipped The events that it did not show on the way. */
  function onSettled(match, skipped) {
    const greeting = !shown && !seen && match.you && match.status === "playing" && lastGameIfJustOver(match);
    if (greeting) table.remark(greeting);
    shown = match;
    missed.push(...skipped);
    tellIfReady();
  }

  async function load() {
    const log = await withoutIfRefused(api.allEvents(first.id, seen));
    missed.unshift(...(log?.events.filter(({ seq }) => seq <= first.seq) ?? []));
    isLoading = false;
    tellIfReady();
  }

  if (isLoading) load();
  document.addEventListener("visibilitychange", tellIfReady, { signal });
  return { onSettled };
}
