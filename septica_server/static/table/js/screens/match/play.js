// Playing or watching a match that has been dealt.

import * as api from "../../api/calls.js";
import { Problem, withoutIfRefused } from "../../api/http.js";
import { watchExpertWarmUp } from "../../api/presence.js";
import { createDirector } from "../../table/director.js";
import { luckLine } from "../../table/luck.js";
import { shake } from "../../table/motion.js";
import { whatIsLegal } from "../../table/narration.js";
import { hasGivenUp, ownSeat, peopleAt } from "../../table/people.js";
import { createTable } from "../../table/table.js";
import { t } from "../../text/language.js";
import { watchLink } from "../../ui/connection.js";
import { button, iconButton, link, report } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";
import { standingsLink } from "../tournaments/at-table.js";
import { callToTurns } from "./attention.js";
import { createCatchUp } from "./catch-up.js";
import { forfeitCountdown } from "./countdown.js";
import { showHint } from "./hints.js";
import { holdResult } from "./holding.js";
import { lastTrickSheet, menuSheet, reactionSheet } from "./menu.js";
import { showEnd } from "./result.js";
import { scoreSheet } from "./score-sheet.js";

/** @param {Dealt} match @param {(seq: number) => void} expect @param {AbortSignal} signal */
export function playingTable(match, expect, signal) {
  let latest = match;
  let sentTurn = 0;
  /** @type {string | null} */
  let wasAway = null;
  /** @type {ReturnType<typeof showEnd> | null} */
  let updateEnd = null;
  const corner = iconButton("menu", t.menu, () => menuSheet(latest, expect));
  const aside = forfeitCountdown(() => latest, signal);
  const onScore = () => scoreSheet(latest);
  const table = createTable({ title: t.table, corner, aside, onMove, onScore }, signal);
  const director = createDirector(table, match, onSettled, signal, hold);
  const catchUp = createCatchUp(table, match, signal);
  const callTo = callToTurns(match.id, signal);
  const lastTrick = iconButton("trick", t.lastTrick, () => lastTrickSheet(table.shown() ?? match));
  const hint = iconButton("bulb", t.hint, askForHint);
  const react = iconButton("chat", t.react, () => reactionSheet(match, expect));

  /** The turn that the table shows, if it is the viewer's and no move has been sent for it. */
  function openTurn() {
    const turn = match.you?.legal_moves.length ? match.turn?.number : undefined;
    return turn === latest.turn?.number && turn !== sentTurn ? turn : undefined;
  }

  /** @param {Result} result */
  function hold(result) {
    table.overlay.querySelector(".ending .scrolling > div")?.append(luckLine(latest, result) ?? "");
    return holdResult(table, () => latest, signal);
  }

  /** @param {Move} move */
  async function onMove(move) {
    const turn = openTurn();
    if (!turn) return;
    const pressed = table.element.querySelector(`[data-move="${move}"]`);
    if (!match.you?.legal_moves.includes(move)) {
      table.remark(whatIsLegal(match), "warning");
      return shake(pressed);
    }
    pressed?.classList.add("sent");
    await send(turn, move);
    pressed?.classList.remove("sent");
  }

  /** @param {number} turn @param {Move} move */
  async function send(turn, move) {
    const onLink = watchLink(signal);
    const onDelay = () => {
      onLink(false);
      if (latest.turn?.number === turn) write(table.status, t.moveKept);
    };
    sentTurn = turn;
    callTo(undefined);
    try {
      expect((await api.play(match.id, turn, move, onDelay)).seq);
    } catch (error) {
      if (sentTurn === turn) sentTurn = 0;
      // The clock or another tab moved first, and the table is about to show it.
      if (error instanceof Problem && error.status === 409) expect(Infinity);
      else report(error);
    } finally {
      onLink(true);
    }
  }

  async function askForHint() {
    const turn = openTurn();
    if (turn) await showHint(table, match, turn, () => !signal.aborted && openTurn() === turn);
  }

  function offerTools() {
    const alone = peopleAt(match).length === 1;
    lastTrick.hidden = match.status !== "playing";
    hint.hidden = match.status !== "playing" || !alone || match.rated || match.tournament !== null;
    react.hidden = match.status === "abandoned" || alone;
  }

  /** @param {Dealt} settled @param {MatchEvent[]} skipped */
  function onSettled(settled, skipped) {
    match = settled;
    offerTools();
    callTo(openTurn());
    if (!openTurn()) table.remark(null);
    if (match.status === "playing") showAbsence(match.played_out ? null : (ownSeat(match)?.away ?? null));
    else {
      updateEnd ??= showEnd(table, match, showRatings(), signal);
      updateEnd(match);
    }
    catchUp.onSettled(match, skipped);
  }

  /** Puts the ratings on the seats of a rated table, and returns them. */
  async function showRatings() {
    const ratings = (match.rated && (await withoutIfRefused(api.tableRatings(match.id)))?.ratings) || [];
    table.showRatings(ratings);
    return ratings;
  }

  /** Built only when it changes, or every update would take the focus from its button. @param {string | null} away */
  function showAbsence(away) {
    if (away === wasAway) return;
    wasAway = away;
    const takeBack = button(t.takeSeatBack, async () => expect((await api.join(match.code)).seq), "primary");
    const content = hasGivenUp(ownSeat(match))
      ? [
          h("p", {}, away === "resigned" ? t.resigned.you : t.outOfMatch),
          standingsLink(match) ?? link(t.home, "#/"),
        ]
      : [h("p", {}, t.replaced), takeBack];
    fill(table.overlay, away && h("div.plaque.away", {}, ...content));
  }

  /** @param {Update} update */
  function push(update) {
    latest = /** @type {Dealt} */ (update.match);
    director.push(update);
  }

  fill(table.tools, lastTrick, ...(match.you ? [hint, react] : [h("span.pill", {}, t.watching)]));
  offerTools();
  if (match.status === "playing") showRatings();
  watchExpertWarmUp(
    () => latest,
    () => write(table.status, t.expertWarmingUp),
    signal,
  );
  return { element: table.element, push, showOffline: table.showOffline };
}
