// Keeping a game's result on the table until the player has seen it.

import { isShortOfTime } from "../../table/director.js";
import { situation } from "../../table/narration.js";
import { t } from "../../text/language.js";
import { every } from "../../time.js";
import { button } from "../../ui/controls.js";
import { fill, write } from "../../ui/dom.js";

// The button appears where the last card was, so a second tap on that card must not press it.
const DEAF_MS = 400;

/** Waits for the player to go on, and says whether they did. It stops waiting if that would cost them their
 * turn, or if they are no longer there to look.
 * @param {import("../../table/table.js").Table} table @param {() => Dealt} latest @param {AbortSignal} signal
 * @returns {Promise<boolean>} */
export function holdResult(table, latest, signal) {
  return new Promise((resolve) => {
    const holding = new AbortController();
    const onward = button(t.nextGame, () => release(true), "primary");
    onward.classList.add("large", "next-game");
    onward.toggleAttribute("disabled", true);

    /** @param {boolean} wasSeen */
    function release(wasSeen) {
      holding.abort();
      const hadFocus = document.activeElement === onward;
      fill(table.actions);
      if (hadFocus) table.focusHand();
      resolve(wasSeen);
    }

    function check() {
      const match = latest();
      if (signal.aborted || document.hidden || match.status !== "playing" || isShortOfTime(match))
        release(false);
      else if (match.you?.legal_moves.length) write(table.status, situation(match));
    }

    fill(table.actions, onward);
    every(250, check, holding.signal);
    setTimeout(() => {
      onward.toggleAttribute("disabled", false);
      if (!document.querySelector("dialog[open]")) onward.focus();
    }, DEAF_MS);
  });
}
