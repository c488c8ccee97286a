import { cardBack } from "../cards/face.js";
import { t } from "../text/language.js";
import { h, spoken } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { hasTeams, isYou, nameOf, ownSeat, seated } from "./people.js";

/** @param {Match} match @param {Seat} seat */
function caption(match, { seat, side, player, bot }) {
  if (player && bot) return t.away;
  if (isYou(match, seat)) return "";
  if (hasTeams(match) && ownSeat(match)?.side === side) return t.partner;
  return bot ? (t.levels[bot.level] ?? "") : "";
}

/** @param {Seat} seat */
function portrait({ player, bot }) {
  if (bot) return icon("robot");
  if (!player) return icon("plus");
  return player.name?.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? icon("person");
}

/** @param {Match} match @param {Seat} seat @param {() => unknown} [onPick] Makes a free seat a button. */
export function seatView(match, seat, onPick) {
  const free = !seat.player && !seat.bot;
  const pick = free && onPick;
  const onTurn = match.turn?.seat === seat.seat;
  const size = isYou(match, seat.seat) ? 0 : (match.game?.hand_sizes[seat.seat] ?? 0);
  return h(
    pick ? "button.seat" : "div.seat",
    { ...seated(match, seat.seat), "data-turn": onTurn, "data-free": free, onclick: pick },
    h("span.backs", {}, ...Array.from({ length: size }, cardBack)),
    h("span.avatar", { "aria-hidden": "true" }, portrait(seat)),
    h(
      "span.plate",
      {},
      h("bdi.name", {}, pick ? t.sitHere : nameOf(match, seat.seat)),
      h("span.caption.name", {}, pick ? alongside(match, seat) : caption(match, seat)),
    ),
    pick && spoken(t.seatNumber(seat.seat + 1)),
    !seat.player && seat.bot && spoken(t.computer),
    size > 0 && spoken(t.cards(size)),
    onTurn && h("span.clock", { role: "timer" }),
  );
}

/** @param {Match} match @param {Seat} seat */
function alongside(match, { seat, side }) {
  const partner = match.seats.find((other) => other.side === side && other.seat !== seat && other.player);
  return partner ? t.alongside(nameOf(match, partner.seat)) : "";
}

/** A table that has not been dealt yet. @param {Match} match @param {Child} middle @param {(seat: number) => unknown} [onPick] */
export const seatingPlan = (match, middle, onPick) =>
  h(
    "div.felt.plan",
    { role: "group", "aria-label": t.seats, "data-players": match.players },
    h("div.middle", {}, middle),
    ...match.seats.map((seat) => seatView(match, seat, onPick && (() => onPick(seat.seat)))),
  );
