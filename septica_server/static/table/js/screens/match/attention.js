// Calling the person when their turn comes.

import { notifyOfTurn } from "../../notifications.js";
import { sound } from "../../table/sound.js";
import { flagTurn } from "../../ui/title.js";

const BUZZ_MS = [120, 80, 120];

/** Gives the function that is told which of the viewer's turns is open, if any.
 * @param {string} matchId @param {AbortSignal} signal */
export function callToTurns(matchId, signal) {
  let called = 0;
  signal.addEventListener("abort", () => flagTurn(false));

  return (/** @type {number | undefined} */ turn) => {
    flagTurn(Boolean(turn));
    if (!turn || turn === called) return;
    called = turn;
    sound("turn");
    if (!document.hidden) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    notifyOfTurn(matchId);
  };
}
