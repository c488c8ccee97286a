// What the browser remembers. Where storage is refused, it lasts until the page is closed.
// An embedded page neither reads nor writes the storage, so another site's frame never gets the token.

import { isEmbedded } from "./embedding.js";

/** @typedef {"token" | "signedOut" | "remindedOfRecovery" | "link" | "language" | "pace" | "deck" | "sound" | "notifications" | "lesson" | "welcomed" | "seenResults" | "seenEvents" | "leaving" | `setup.${string}`} Key */

/** @type {Map<Key, string | null>} */
const unsaved = new Map();

/** @param {Key} key */
export function recall(key) {
  if (isEmbedded || unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(`septica.${key}`);
  } catch {
    return null;
  }
}

/** @param {Key} key @param {string | null} value */
export function remember(key, value) {
  try {
    if (isEmbedded) unsaved.set(key, value);
    else if (value === null) localStorage.removeItem(`septica.${key}`);
    else localStorage.setItem(`septica.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
