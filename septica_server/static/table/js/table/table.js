// The card table: it draws whatever match it is given. The match, the tutorial and the review all use it.

import { t } from "../text/language.js";
import { every, secondsUntil } from "../time.js";
import { fill, h, write } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { piles, reminders, stock } from "./felt.js";
import { createHand } from "./hand.js";
import { houseRulesLine } from "./house-rules.js";
import { labelLine } from "./label.js";
import { situation } from "./narration.js";
import { createNote } from "./note.js";
import { nameOf, openerKeeps, seated } from "./people.js";
import { scores } from "./scoreboard.js";
import { seatView } from "./seats.js";

const URGENT_SECONDS = 10;
const BUBBLE_MS = 2400;
const LOG_LINES = 12;

/** @typedef {ReturnType<typeof createTable>} Table */

/**
 * @param {{title: string, corner: HTMLElement, aside?: HTMLElement, onMove?: (move: Move) => void,
 *   onScore?: () => void}} parts
 * @param {AbortSignal} signal
 */
export function createTable({ title, corner, aside, onMove, onScore }, signal) {
  /** @type {Dealt | null} */
  let shown = null;
  /** @type {Set<string>} */
  let offline = new Set();
  /** @type {Map<number, number>} */
  let ratings = new Map();
  const hand = createHand((move) => onMove?.(move), signal);
  if (onMove) hand.listenToKeys();
  const board = h("ul.scoreboard", { "aria-label": t.score });
  const things = h("div.things");
  const facts = h("dl.reminders");
  const overlay = h("div.overlay");
  const focusHand = () => hand.element.focus();
  const note = createNote(focusHand, signal);
  const felt = h("section.felt", { "aria-label": t.table }, things, overlay);
  const status = h("p.status");
  const log = h("div.spoken", { role: "log" });
  const tools = h("div.tools");
  const actions = h("div.actions");
  const dock = h("div.dock", {}, h("div.prompt", {}, status, hand.gata, tools), hand.element, actions);
  const opener =
    onScore &&
    h(
      "button.open-sheet",
      { "aria-label": t.scoreSheet, title: t.scoreSheet, onclick: onScore },
      icon("next"),
    );
  const scoreArea = h("div.scores", {}, board, opener);
  const bar = h("header.bar", {}, h("h1.spoken", {}, title), corner, scoreArea);
  const element = h("div.table", {}, bar, aside, note.element, felt, facts, dock, log);

  /** @param {Seat} seat */
  const isOffline = ({ player }) => shown?.status === "playing" && offline.has(player?.id ?? "");

  /** @param {Dealt} match @param {Seat} seat @param {string[]} [open] */
  const drawSeat = (match, seat, open) =>
    seatView(match, seat, isOffline(seat), { open, rating: ratings.get(seat.seat) });

  function tick() {
    const clock = things.querySelector(".clock");
    if (!shown?.turn?.deadline || !(clock instanceof HTMLElement)) return;
    const left = secondsUntil(shown.turn.deadline);
    write(clock, t.duration(Math.ceil(left)));
    clock.toggleAttribute("data-urgent", left < URGENT_SECONDS);
    clock.parentElement?.style.setProperty("--time-left", String(left / (shown.turn_seconds ?? left)));
  }
  every(250, tick, signal);

  /** @param {Dealt} match @param {{marks?: Marks, hands?: string[][]}} extras `hands` lays everyone's cards open. */
  function render(match, { marks = {}, hands } = {}) {
    if (!shown) bar.append(labelLine(match) || "", houseRulesLine(match) ?? "");
    shown = match;
    felt.dataset.players = String(match.players);
    element.dataset.status = match.status;
    fill(board, ...scores(match));
    const seats = match.seats.map((seat) => drawSeat(match, seat, hands?.[seat.seat]));
    fill(things, ...seats, stock(match.game), ...piles(match));
    fill(facts, ...reminders(match));
    hand.render(match.you, marks, t.gata(openerKeeps(match)));
    write(status, situation(match));
    status.toggleAttribute("data-yours", Boolean(match.you?.legal_moves.length));
    tick();
  }

  /** Tells a screen reader. @param {string} text */
  function announce(text) {
    log.append(h("p", {}, text));
    if (log.children.length > LOG_LINES) log.firstElementChild?.remove();
  }

  /** @param {number} seat @param {string} text */
  function bubble(seat, text, ms = BUBBLE_MS) {
    if (!shown) return;
    felt.querySelector(`.bubble[data-seat="${seat}"]`)?.remove();
    const said = h("p.bubble", { ...seated(shown, seat), "aria-hidden": "true" }, text);
    said.style.setProperty("--along", String((seat + 0.5) / shown.players));
    felt.append(said);
    setTimeout(() => said.remove(), ms);
  }

  /** Redraws only the seats that change, so that no card in flight is lost. @param {Set<string>} ids */
  function showOffline(ids) {
    const before = shown?.seats.map(isOffline);
    offline = ids;
    for (const seat of shown?.seats ?? []) {
      const gone = isOffline(seat);
      if (!shown || gone === before?.[seat.seat]) continue;
      things.children[seat.seat].replaceWith(drawSeat(shown, seat));
      if (seat.away) continue;
      if (!gone) bubble(seat.seat, t.comings.returned);
      announce((gone ? t.wentOffline : t.returned)(nameOf(shown, seat.seat)));
    }
  }

  /** @param {Schemas["SeatRating"][]} rated */
  function showRatings(rated) {
    ratings = new Map(rated.map(({ seat, rating }) => [seat, rating]));
    for (const { seat } of rated) {
      if (shown) things.children[seat].replaceWith(drawSeat(shown, shown.seats[seat]));
    }
  }

  const { remark } = note;
  return {
    element,
    overlay,
    status,
    tools,
    actions,
    render,
    announce,
    bubble,
    remark,
    showOffline,
    showRatings,
    focusHand,
    shown: () => shown,
  };
}
