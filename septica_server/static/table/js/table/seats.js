import { cardBack, cardChip } from "../cards/face.js";
import { t } from "../text/language.js";
import { h, spoken } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { faceOf, hasTeams, isYou, nameTag, ownSeat, playerName, seated } from "./people.js";

/** @param {Match} match @param {Seat} seat @param {boolean} offline @param {number} [rating] */
function caption(match, { seat, side, bot, away }, offline, rating) {
  if (away) return t.away[away] ?? t.away.timeout;
  if (offline) return t.offline;
  const isPartner = !isYou(match, seat) && hasTeams(match) && ownSeat(match)?.side === side;
  const role = isPartner ? t.partner : bot && t.levels[bot.level];
  return [rating, role].filter(Boolean).join(" · ");
}

/** The tricks that a seat has taken in this game, face down. @param {Match} match @param {number} seat */
function wonTricks({ game }, seat) {
  const count = game?.tricks.filter(({ holder }) => holder === seat).length ?? 0;
  if (!count) return h("span.won");
  const backs = Array.from({ length: Math.min(3, count) }, cardBack);
  return h(
    "span.won",
    { role: "img", "aria-label": t.tricksTaken(count) },
    ...backs,
    h("b", {}, String(count)),
  );
}

/** Whatever the computer plays wears a badge, for itself or for someone away.
 * @param {Seat} seat @returns {Child[]} */
export function portrait({ avatar, invited, bot }) {
  if (!avatar) return [icon("plus")];
  return [faceOf(avatar, "face"), (bot || invited) && h("span.badge", {}, icon(invited ? "clock" : "robot"))];
}

/** The button over another person's seat. The match's screen listens for it.
 * @param {Match} match @param {Seat} seat */
export const seatOptions = (match, { seat, player }) =>
  player?.name &&
  !isYou(match, seat) &&
  h("button.seat-options", { "data-player": player.id, "aria-label": t.playerOptions(playerName(player)) });

/** @param {Match} match @param {Seat} seat @param {boolean} offline
 * @param {{open?: string[], rating?: number}} extras `open` is the seat's cards, once they are no secret. */
export function seatView(match, seat, offline, { open, rating }) {
  const onTurn = match.turn?.seat === seat.seat;
  const yours = isYou(match, seat.seat);
  const hidden = yours || open ? 0 : (match.game?.hand_sizes[seat.seat] ?? 0);
  return h(
    "div.seat",
    {
      ...seated(match, seat.seat),
      "data-turn": onTurn,
      "data-winner": match.status === "finished" && seat.outcome === "won",
      "data-absent": offline || Boolean(seat.away),
    },
    h("span.backs", {}, ...Array.from({ length: hidden }, cardBack)),
    wonTricks(match, seat.seat),
    h("span.avatar", { "aria-hidden": "true" }, ...portrait(seat)),
    h(
      "span.plate",
      {},
      nameTag(match, seat.seat),
      h("span.caption.name", {}, caption(match, seat, offline, rating)),
    ),
    open && !yours && h("span.open", {}, ...open.map(cardChip)),
    !seat.player && seat.bot && spoken(t.computer),
    hidden > 0 && spoken(t.cards(hidden)),
    onTurn && h("span.clock", { role: "timer" }),
    seatOptions(match, seat),
  );
}
