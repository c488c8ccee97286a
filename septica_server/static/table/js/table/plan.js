// A table that has not been dealt yet. It faces the same way for everyone, so "seat 3" means one place.

import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { hasTeams, isFree, isYou, nameOf, nameTag, seated } from "./people.js";
import { portrait } from "./seats.js";
import { clockName, targetName } from "./terms.js";

/** @param {Match} match @param {Seat} seat */
function caption(match, seat) {
  if (isYou(match, seat.seat)) return t.you.toLowerCase();
  if (!isFree(seat) || !hasTeams(match)) return "";
  const partner = match.seats.find(
    (other) => other.side === seat.side && other.player && !isYou(match, other.seat),
  );
  return partner ? t.alongside(nameOf(match, partner.seat)) : "";
}

/** @param {Match} match @param {Seat} seat @param {(seat: number) => unknown} [onPick] */
function place(match, seat, onPick) {
  const number = seat.seat;
  const onclick = isFree(seat) && onPick && (() => onPick(number));
  return h(
    onclick ? "button.seat" : "div.seat",
    { ...seated(match, number, 0), "data-free": isFree(seat), onclick },
    h("span.number", { role: "img", "aria-label": t.seatNumber(number + 1) }, String(number + 1)),
    h("span.avatar", { "aria-hidden": "true" }, ...portrait(match, seat)),
    h(
      "span.plate",
      {},
      onclick ? h("b", {}, t.sitHere) : nameTag(match, number),
      h("span.caption.name", {}, caption(match, seat)),
    ),
  );
}

/** @param {Match} match @param {(seat: number) => unknown} [onPick] Makes the free seats buttons. */
export const seatingPlan = (match, onPick) =>
  h(
    "div.felt.plan",
    { role: "group", "aria-label": t.seats, "data-players": match.players },
    h("p.middle", {}, h("b", {}, targetName(match)), clockName(match)),
    ...match.seats.map((seat) => place(match, seat, onPick)),
  );
