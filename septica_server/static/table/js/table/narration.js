// The state of the table in words. What happens at it is put into words by the server, in each event's `text`.

import { GATA, moveName } from "../cards/cards.js";
import { t } from "../text/language.js";
import { about, aboutSide, isYou, nameOf, ownSeat } from "./people.js";

/** Nothing, for a match that was simply won. @param {Match} match */
export function whyItEnded(match) {
  if (match.end_reason === "forfeit" && match.winner !== null) {
    const losers = sidesInOrder(match).filter((side) => side !== match.winner);
    return losers.map((side) => aboutSide(match, side, t.forfeited)).join(" ");
  }
  if (match.end_reason === "won" && match.played_out) return t.wasPlayedOut;
  if (match.end_reason !== "resigned") return t.endReasons[match.end_reason ?? ""] ?? "";
  const resigners = match.seats.filter(({ away }) => away === "resigned");
  return resigners.map(({ seat }) => about(match, seat, t.resigned)).join(" ");
}

/** What is happening now. @param {Dealt} match */
export function situation(match) {
  const { turn, game, you } = match;
  if (match.status !== "playing") return "";
  if (!turn) return game.trick.cards.length ? trickTaken(match, game.trick) : "";
  if (match.played_out) return t.playingOut;
  if (match.paused) return t.paused;
  if (!isYou(match, turn.seat)) return (turn.deciding ? t.deciding : t.thinking)(nameOf(match, turn.seat));
  if (!turn.deciding) return game.trick.cards.length ? t.yourTurn : t.yourLead;
  const stuck = you?.legal_moves.length === 1;
  if (match.seats[game.trick.holder].side === ownSeat(match)?.side) return stuck ? t.onlyTake : t.yoursToTake;
  return stuck ? t.onlyGata : t.yourDecision;
}

/** For someone who has tried a card that does not continue the trick. @param {Match} match */
export function whatIsLegal({ you }) {
  const cards = you?.legal_moves.filter((move) => move !== GATA) ?? [];
  return cards.length ? t.continueWith(cards.map(moveName).join(t.or)) : t.onlyGata;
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
