// One quiet sign that the server is out of reach, however many things are waiting for it.

import { t } from "../text/language.js";
import { write } from "./dom.js";

/** @type {Set<unknown>} */
const waiting = new Set();

/** Gives the function by which one stream or request says whether it gets through.
 * @param {AbortSignal} [signal] Withdraws it. */
export function watchLink(signal) {
  /** @param {boolean} up */
  function onLink(up) {
    if (up || signal?.aborted) waiting.delete(onLink);
    else waiting.add(onLink);
    const sign = /** @type {HTMLElement} */ (document.getElementById("connection"));
    write(sign, waiting.size ? t.reconnecting : "");
  }
  signal?.addEventListener("abort", () => onLink(true));
  return onLink;
}
