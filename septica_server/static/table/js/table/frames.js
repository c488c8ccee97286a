import { t } from "../text/language.js";
import { collected, dealt, played, scored } from "./fold.js";
import { gameResult, moveMade, scoreLine, trickTaken } from "./narration.js";
import { about } from "./people.js";

/** @typedef {{seq: number, match: Dealt, caption: string}} Frame */

/** Each finished game as pictures: the deal, every move, and the result.
 * @param {Dealt} final @param {MatchEvent[]} events */
export function framesByGame(final, events) {
  /** @type {Frame[][]} */
  const games = [];
  /** @type {Frame[]} */
  let frames = [];
  const seats = final.seats.map((seat) => (seat.player ? { ...seat, bot: null } : seat));
  /** @type {Dealt} */
  let match = { ...final, seats, wins: final.wins.map(() => 0), results: [], paused: false };
  for (const event of events) {
    const { seq } = event;
    if (event.type === "game_started") {
      match = dealt(match, event);
      frames = [{ seq, match, caption: about(match, event.opener, t.opens) }];
    } else if (event.type === "move_made") {
      match = played(match, event);
      const ending = event.trick ? ` ${trickTaken(match, event.trick)}` : "";
      frames.push({ seq, match, caption: moveMade(match, event) + ending });
      if (event.trick) match = collected(match, event.trick);
    } else if (event.type === "game_ended") {
      match = scored(match, event);
      games.push([
        ...frames,
        { seq, match, caption: `${gameResult(match, event)} ${scoreLine(match, event.points)}` },
      ]);
    }
  }
  return games;
}
