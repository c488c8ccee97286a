// Who sits where, and what they are called.

import { t } from "../text/language.js";
import { h } from "../ui/dom.js";

/** Compass points, clockwise from the viewer. @type {Record<number, string[]>} */
const PLACES = {
  2: ["s", "n"],
  3: ["s", "nw", "ne"],
  4: ["s", "w", "n", "e"],
  5: ["s", "sw", "nw", "ne", "se"],
  6: ["s", "sw", "nw", "n", "ne", "se"],
};

/** The attributes by which the style sheets place and colour anything that belongs to a seat.
 * @param {Match} match @param {number} seat @param {number} nearest The seat at the bottom. */
export const seated = (match, seat, nearest = match.you?.seat ?? 0) => ({
  "data-seat": seat,
  "data-side": match.seats[seat].side,
  "data-place": PLACES[match.players][(seat - nearest + match.players) % match.players],
});

/** @param {Match} match @param {number} seat */
export const isYou = (match, seat) => match.you?.seat === seat;

/** @param {Match} match */
export const ownSeat = (match) => (match.you ? match.seats[match.you.seat] : null);

/** @param {Seat} seat */
export const isFree = (seat) => !seat.player && !seat.bot && !seat.invited;

/** Says whether the seat's person can never play in this match again. @param {Seat | null} seat */
export const hasGivenUp = (seat) => seat?.away === "resigned" || seat?.away === "forfeited";

/** @param {Match} match */
export const peopleAt = (match) => match.seats.filter((seat) => seat.player);

/** @param {Match} match */
export const hasTeams = (match) => match.wins.length < match.players;

/** What tells a player from a namesake, and a program from a person. @param {Player} player */
const marksOf = (player, tagged = player.lookalike) =>
  [tagged && `#${player.tag}`, player.kind === "bot" && t.bot].filter(Boolean);

/** @param {Player} player */
export const playerName = (player) =>
  [player.name ?? t.nameless, ...marksOf(player).map((mark) => `(${mark})`)].join(" ");

/** The marks stand apart from the name, so a name can neither push them out of sight nor pass for one.
 * @param {Player} player @param {boolean} [tagged] */
export const playerTag = (player, tagged) =>
  h(
    "span.who",
    {},
    h("bdi.name", {}, player.name ?? t.nameless),
    ...marksOf(player, tagged).map((mark) => h("span.mark", {}, mark)),
  );

/** A drawn face. It has no text, because a name is always beside it. @param {string} avatar */
export const faceOf = (avatar, look = "portrait") =>
  h(`img.${look}`, { src: `/static/avatars/${encodeURIComponent(avatar)}.svg`, alt: true });

/** A player as a list shows them, with their tag. @param {Player} player */
export const playerWithFace = (player) =>
  h("span.person", {}, faceOf(player.avatar), playerTag(player, true));

/** @param {Match} match @param {number} seat */
export function seatWithFace(match, seat) {
  const { avatar } = match.seats[seat];
  return h("span.person", {}, avatar && faceOf(avatar), nameTag(match, seat));
}

/** @param {Match} match @param {number} seat */
export function nameOf(match, seat) {
  const { player, invited, bot } = match.seats[seat];
  const person = player ?? invited;
  if (person) return playerName(person);
  return bot?.name ?? t.freeSeat;
}

/** @param {Match} match @param {number} seat */
export function nameTag(match, seat) {
  const person = match.seats[seat].player ?? match.seats[seat].invited;
  return person ? playerTag(person) : h("span.who", {}, h("bdi.name", {}, nameOf(match, seat)));
}

/** @param {Match} match @param {number} side */
export function sideName(match, side) {
  if (ownSeat(match)?.side === side) return hasTeams(match) ? t.us : t.you;
  const names = match.seats.filter((seat) => seat.side === side).map(({ seat }) => nameOf(match, seat));
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(t.and);
}

/** Says whether the opener's side holds the trick, and so keeps it by saying gata. @param {Dealt} match */
export const openerKeeps = ({ seats, game: { trick } }) =>
  seats[trick.holder]?.side === seats[trick.opener]?.side;

/** A sentence about a seat, in the second person if it is the viewer's.
 * @param {Match} match @param {number} seat @param {{you: string, other(name: string): string}} wording */
export const about = (match, seat, wording) =>
  isYou(match, seat) ? wording.you : wording.other(nameOf(match, seat));

/** @param {Match} match @param {number} side @param {typeof t.winsGame} wording */
export function aboutSide(match, side, wording) {
  if (ownSeat(match)?.side === side) return hasTeams(match) ? wording.us : wording.you;
  return (hasTeams(match) ? wording.others : wording.other)(sideName(match, side));
}
