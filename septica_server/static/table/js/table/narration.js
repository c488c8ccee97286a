// The table in words.

import { GATA, moveName, rankOf } from "../cards/cards.js";
import { t } from "../text/language.js";
import { about, aboutSide, isYou, nameOf, ownSeat } from "./people.js";

/** The ranks that take the trick on the table. @param {Game} game */
export const takingRanks = (game) => [
  ...new Set([...game.trick.cards.slice(0, 1).map(rankOf), ...game.cutting_ranks]),
];

/** What is happening now. @param {Dealt} match */
export function situation(match) {
  const { turn, game, you } = match;
  if (!turn) return game.trick.cards.length ? trickTaken(match, game.trick) : "";
  if (match.paused) return t.paused;
  if (!isYou(match, turn.seat)) return (turn.deciding ? t.deciding : t.thinking)(nameOf(match, turn.seat));
  if (!turn.deciding) return game.trick.cards.length ? t.yourTurn : t.yourLead;
  return you?.hand.some((card) => takingRanks(game).includes(rankOf(card))) ? t.yourDecision : t.onlyGata;
}

/** @param {Match} match @param {MoveMade} event */
export function moveMade(match, { seat, move, by }) {
  const said =
    move === GATA ? about(match, seat, t.saysGata) : `${about(match, seat, t.plays)} ${moveName(move)}.`;
  return by === "timeout" ? `${t.timeUp} ${said}` : said;
}

/** @param {Match} match @param {Trick} trick */
export const trickTaken = (match, { holder, points }) =>
  `${about(match, holder, t.takes)}${points ? `: ${t.points(points)}` : ""}.`;

/** @param {Match} match @param {Result} result */
export const gameResult = (match, { winner }) =>
  winner === null ? t.voidGame : aboutSide(match, winner, t.winsGame);

/** Counts by side, the viewer's first. @param {Match} match @param {number[]} counts */
export const scoreLine = (match, counts) =>
  sidesInOrder(match)
    .map((side) => counts[side])
    .join(" – ");

/** @param {Match} match */
export const sidesInOrder = (match) =>
  match.wins.map((_, step) => ((ownSeat(match)?.side ?? 0) + step) % match.wins.length);
