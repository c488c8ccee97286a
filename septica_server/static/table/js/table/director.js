// The server never pauses for effect, so updates queue here and are shown at a pace a person can follow.

import { isBlocked } from "../api/safety.js";
import { pauseFactor } from "../settings.js";
import { t } from "../text/language.js";
import { secondsUntil, sleep } from "../time.js";
import { toast } from "../ui/controls.js";
import { situation } from "./narration.js";
import { isYou, ownSeat } from "./people.js";
import { showDeal, showMove, showResult, soundResult } from "./scenes.js";

const THINK_MS = 600;
const LONGEST_BACKLOG = 20;
const SHORT_OF_TIME_SECONDS = 12;
const HURRIED = 0.2;
const READ_RESULT_MS = 2600;

/** Says whether the viewer is on turn, and their clock is about to run out. @param {Match} match */
export const isShortOfTime = ({ you, turn }) =>
  Boolean(you?.legal_moves.length && turn?.deadline && secondsUntil(turn.deadline) < SHORT_OF_TIME_SECONDS);

/**
 * @param {import("./table.js").Table} table
 * @param {Dealt} match The state on the table to begin with.
 * @param {(match: Dealt, skipped: MatchEvent[]) => void} onSettled Called whenever the table has caught up with
 *   the server, with the events that the viewer did not see on the way.
 * @param {AbortSignal} signal
 * @param {(result: Result) => Promise<boolean>} [holdResult] Keeps a game's result up for a player, and says
 *   whether they saw it.
 */
export function createDirector(table, match, onSettled, signal, holdResult) {
  /** @type {Update[]} */
  const queue = [];
  /** @type {MatchEvent[]} */
  const skipped = [];
  let lastScene = 0;
  let announcedTurn = 0;

  /** @param {number} ms */
  function pause(ms) {
    // The show must not use up the time of whoever is on turn.
    const deadline = queue.at(-1)?.match.turn?.deadline;
    const hurried = deadline && secondsUntil(deadline) < SHORT_OF_TIME_SECONDS;
    return sleep(ms * Math.min(pauseFactor(), hurried ? HURRIED : Infinity));
  }
  const stage = { table, pause };

  /** @param {Schemas["GameEndedEvent"]} ending */
  async function letRead(ending) {
    const latest = queue[queue.length - 1].match;
    // The result of the match comes next, and it tells of every game.
    if (latest.status !== "playing") return pause(READ_RESULT_MS);
    // Someone who only watches holds nobody up, so no pace is too fast for them to see who won.
    if (!latest.you || ownSeat(latest)?.away) return sleep(READ_RESULT_MS);
    if (!holdResult) return pause(READ_RESULT_MS);
    if (!(await holdResult(ending))) skipped.push(ending);
  }

  /** @param {MatchEvent} event */
  async function show(event) {
    if (event.type === "move_made" && !(isYou(match, event.seat) && event.by === "player")) {
      await pause(Math.max(0, lastScene + THINK_MS - performance.now()));
    }
    if (event.text) table.announce(event.text);
    if (event.type === "control_changed") {
      const { seat, reason } = event;
      // A departure that ends the match is told in its result.
      const goesOn = queue[queue.length - 1].match.status === "playing";
      if (goesOn && !isYou(match, seat) && t.comings[reason]) table.bubble(seat, t.comings[reason]);
    } else if (event.type === "clock_reset") toast(t.clockReset);
    else if (event.type === "deadline_reset") toast(t.deadlineReset);
    else if (event.type === "move_made") match = await showMove(stage, match, event);
    else if (event.type === "game_started") match = await showDeal(stage, match, event);
    else if (event.type === "game_ended") match = await showResult(stage, match, event, () => letRead(event));
    // A match that is played out has just had its last game's sound.
    else if (event.type === "match_ended" && match.turn)
      soundResult(match, queue[0].match.leading_sides[0] ?? null);
    lastScene = performance.now();
  }

  function settle() {
    table.render(match);
    if (match.you?.legal_moves.length && match.turn && match.turn.number !== announcedTurn) {
      announcedTurn = match.turn.number;
      table.announce(situation(match));
    }
    onSettled(match, skipped.splice(0));
  }

  async function run() {
    // Flights are measured on the page, and a new table gets there only after its screen is built.
    if (!table.element.isConnected) await sleep(0);
    while (queue.length && !signal.aborted) {
      const backlog = queue.reduce((count, { events }) => count + events.length, 0);
      // Someone who comes back to the table wants it as it is now, not a film of what they missed.
      if (backlog > LONGEST_BACKLOG || document.hidden) {
        skipped.push(...queue.flatMap(({ events }) => events));
        queue.splice(0, queue.length - 1);
      } else for (const event of queue[0].events) await show(event);
      match = /** @type {Dealt} */ (queue.shift()?.match);
    }
    if (!signal.aborted) settle();
  }

  /** @param {Update} update */
  function push(update) {
    const events = update.events.filter((event) => {
      if (event.type !== "reaction") return true;
      if (isBlocked(update.match.seats[event.seat].player)) return false;
      const words = t.reactions[event.reaction];
      if (words) table.bubble(event.seat, words);
      if (event.text) table.announce(event.text);
      return false;
    });
    if (queue.push({ events, match: update.match }) === 1) run();
  }

  return { push, settle };
}
