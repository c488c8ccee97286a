// A table that has not been dealt yet. It faces the same way for everyone, so "seat 3" means one place.

import { t } from "../text/language.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { hasTeams, isFree, isYou, nameOf, nameTag, seated } from "./people.js";
import { portrait, seatOptions } from "./seats.js";
import { clockName, targetName } from "./terms.js";

/**
 * `onPick` makes the free seats buttons, and `onKick` gives the others one.
 * @typedef {{onPick?(seat: number): unknown, onKick?(seat: number): unknown, offline?: Set<string>}} Uses
 */

/** @param {Match} match @param {Seat} seat */
function alongside(match, { side }) {
  const partner = match.seats.find(
    (other) => other.side === side && other.player && !isYou(match, other.seat),
  );
  return hasTeams(match) && partner ? t.alongside(nameOf(match, partner.seat)) : "";
}

/** @param {Match} match @param {Seat} seat @param {boolean} isOffline */
function caption(match, seat, isOffline) {
  if (isFree(seat)) return alongside(match, seat);
  if (match.check_in_seconds !== null && !seat.bot) return seat.player ? t.checkedIn : t.notCheckedIn;
  if (seat.invited) return t.invited;
  if (isOffline) return t.offline;
  return [isYou(match, seat.seat) && t.you.toLowerCase(), match.host === seat.seat && t.host]
    .filter(Boolean)
    .join(", ");
}

/** @param {Match} match @param {Seat} seat @param {Uses} uses */
function place(match, seat, { onPick, onKick, offline }) {
  const number = seat.seat;
  const onclick = isFree(seat) && onPick && (() => onPick(number));
  const isOffline = Boolean(seat.player && offline?.has(seat.player.id));
  const removable = onKick && !isFree(seat) && !isYou(match, number);
  return h(
    onclick ? "button.seat" : "div.seat",
    {
      ...seated(match, number, 0),
      "data-free": !seat.player && !seat.bot,
      "data-absent": isOffline,
      onclick,
    },
    h("span.number", { role: "img", "aria-label": t.seatNumber(number + 1) }, String(number + 1)),
    h("span.avatar", { "aria-hidden": "true" }, ...portrait(seat)),
    h(
      "span.plate",
      {},
      onclick ? h("b", {}, t.sitHere) : nameTag(match, number),
      h("span.caption.name", {}, caption(match, seat, isOffline)),
    ),
    seatOptions(match, seat),
    removable && iconButton("close", t.remove(nameOf(match, number)), () => onKick(number)),
  );
}

/** @param {Match} match @param {Uses} uses */
export const seatingPlan = (match, uses) =>
  h(
    "div.felt.plan",
    { role: "group", "aria-label": t.seats, "data-players": match.players },
    h(
      "p.middle",
      {},
      h("b", {}, targetName(match)),
      clockName(match),
      match.rated && h("span.eyebrow", {}, t.rated),
    ),
    ...match.seats.map((seat) => place(match, seat, uses)),
  );
