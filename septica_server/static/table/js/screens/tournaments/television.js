// What a screen in the room does by itself, since nobody stands by it.

import { every } from "../../time.js";

const PAGE_MS = 8000;

/** Turns the pages of the lists that are too long for the screen, and keeps the screen awake.
 * @param {HTMLElement} page @param {AbortSignal} signal */
export function runUnattended(page, signal) {
  const lists = [...page.querySelectorAll(".sheaf, .bracket")];
  for (const list of lists) list.setAttribute("tabindex", "0");

  function turnPages() {
    for (const list of lists) {
      const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
      list.scrollTo({ top: isAtEnd ? 0 : list.scrollTop + 0.85 * list.clientHeight });
    }
  }

  async function stayAwake() {
    // A browser may refuse, and then the screen sleeps as it always does.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }

  every(PAGE_MS, turnPages, signal);
  document.addEventListener("visibilitychange", () => document.hidden || stayAwake(), { signal });
  stayAwake();
}
