// A match's finished games as pictures: the deal, every move, and the result.

import { inOrder } from "../../cards/cards.js";
import { collected, dealt, played, scored } from "../../table/fold.js";

/** `before` is the table as the mover found it.
 * @typedef {{seq: number, match: Dealt, before: Dealt, caption: string, hands: string[][]}} Frame */

/** Every card gets played, so a seat's moves say which were its own, and the deck says in what order they came.
 * @param {Card[]} deck @param {MoveMade[]} moves @param {Omit<Frame, "hands">} frame */
function handsAt(deck, moves, { seq, match }) {
  return match.game.hand_sizes.map((size, seat) => {
    const toCome = moves.filter((move) => move.seat === seat && move.seq > seq).map(({ move }) => move);
    return inOrder(deck.filter((card) => toCome.includes(card)).slice(0, size));
  });
}

/** @param {Dealt} final @param {MatchEvent[]} events */
export function framesByGame(final, events) {
  /** @type {Frame[][]} */
  const games = [];
  /** @type {Omit<Frame, "hands">[]} */
  let frames = [];
  /** @type {MoveMade[]} */
  let moves = [];
  const seats = final.seats.map((seat) => (seat.player ? { ...seat, bot: null, away: null } : seat));
  /** @type {Dealt} */
  let match = { ...final, seats, wins: final.wins.map(() => 0), results: [], paused: false };
  for (const event of events) {
    const [{ seq }, before, caption] = [event, match, event.text ?? ""];
    if (event.type === "game_started") {
      match = dealt(match, event);
      frames = [{ seq, match, before, caption }];
      moves = [];
    } else if (event.type === "move_made") {
      match = played(match, event);
      frames.push({ seq, match, before, caption });
      moves.push(event);
      if (event.trick) match = collected(match, event.trick);
    } else if (event.type === "game_ended") {
      match = scored(match, event);
      frames.push({ seq, match, before, caption });
      games.push(frames.map((frame) => ({ ...frame, hands: handsAt(event.deck, moves, frame) })));
    }
  }
  return games;
}
