// Playing or watching a match that has been dealt.

import * as api from "../api/calls.js";
import { Problem } from "../api/http.js";
import { moveName } from "../cards/cards.js";
import { createDirector } from "../table/director.js";
import { shake } from "../table/motion.js";
import { takingRanks } from "../table/narration.js";
import { ownSeat } from "../table/people.js";
import { createTable } from "../table/table.js";
import { t } from "../text/language.js";
import { button, iconButton, report } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { menuSheet, reactionSheet } from "./menu.js";
import { resultActions, resultPlaque } from "./result.js";

/** @param {Dealt} match @param {(seq: number) => void} expect @param {AbortSignal} signal */
export function playingTable(match, expect, signal) {
  /** @type {Match} */
  let latest = match;
  let sentTurn = 0;
  let phase = "";
  const corner = iconButton("menu", t.menu, () => menuSheet(latest));
  const table = createTable({ title: t.table, corner, onMove }, signal);
  const director = createDirector(table, match, onSettled, signal);
  const hint = iconButton("bulb", t.hint, showHint);
  const react = iconButton("chat", t.react, () => reactionSheet(match, expect));

  /** The turn that the table shows, if it is the viewer's and no move has been sent for it. */
  function openTurn() {
    const turn = match.you?.legal_moves.length ? match.turn?.number : undefined;
    return turn === latest.turn?.number && turn !== sentTurn ? turn : undefined;
  }

  /** @param {string} move */
  async function onMove(move) {
    const turn = openTurn();
    if (!turn) return;
    const pressed = table.element.querySelector(`[data-move="${move}"]`);
    if (!match.you?.legal_moves.includes(move)) {
      table.remark(t.continueWith(takingRanks(match.game)), "warning");
      return shake(pressed);
    }
    sentTurn = turn;
    pressed?.classList.add("sent");
    try {
      expect((await api.play(match.id, turn, move)).seq);
    } catch (error) {
      sentTurn = 0;
      // The clock or another tab moved first, and the table is about to show it.
      if (error instanceof Problem && error.status === 409) expect(Infinity);
      else report(error);
    } finally {
      pressed?.classList.remove("sent");
    }
  }

  async function showHint() {
    const turn = openTurn();
    if (!turn) return;
    const wanted = () => !signal.aborted && openTurn() === turn;
    table.remark(t.expertThinking);
    const answer = await api.hint(match.id, turn, wanted).catch((error) => (wanted() ? report(error) : null));
    if (!wanted()) return;
    table.remark(null);
    if (!answer) return;
    const [best] = answer.moves;
    const marks = answer.moves.map(({ move, win_chance }) => [
      move,
      { label: t.percent(win_chance), best: move === best.move },
    ]);
    table.render(match, Object.fromEntries(marks));
    table.remark(`${t.advice(moveName(best.move), t.percent(best.win_chance))} ${best.reason}`);
  }

  /** @param {Dealt} settled */
  function onSettled(settled) {
    match = settled;
    const over = match.status !== "playing";
    const away = Boolean(ownSeat(match)?.bot);
    hint.hidden = over || match.seats.filter((seat) => seat.player).length > 1;
    react.hidden = match.status === "abandoned";
    if (!openTurn()) table.remark(null);
    document.title = `${openTurn() ? t.standings.yourTurn : t.table} · Șeptică`;
    // Buttons are rebuilt only when they change, or every update would take the focus from them.
    const next = [over, away, match.rematch_id].join();
    if (next === phase) return;
    phase = next;
    if (over) showEnd();
    else fill(table.overlay, away && awayNotice());
  }

  function awayNotice() {
    const takeBack = async () => expect((await api.join(match.code)).seq);
    return h("div.plaque.away", {}, h("p", {}, t.replaced.you), button(t.takeSeatBack, takeBack, "primary"));
  }

  function showEnd() {
    const plaque = resultPlaque(match);
    fill(table.overlay, plaque);
    fill(table.actions, ...resultActions(match));
    plaque.querySelector("h2")?.focus();
    if (match.rematch_id) table.announce(t.rematchOffered);
  }

  /** @param {Update} update */
  function push(update) {
    latest = update.match;
    director.push(update);
  }

  fill(table.tools, ...(match.you ? [hint, react] : [h("span.pill", {}, t.watching)]));
  hint.hidden = true;
  return { element: table.element, push };
}
