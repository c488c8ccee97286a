// How the person likes the table, as this browser remembers it.

import { recall, remember } from "./storage.js";

/** What each pace multiplies the pauses by. @type {Record<string, number>} */
const PAUSES = { slow: 1.6, calm: 1, fast: 0.5, instant: 0 };

export const pauseFactor = () => PAUSES[recall("pace") ?? "calm"] ?? 1;

export const soundIsOn = () => recall("sound") !== "off";

/** @param {boolean} on */
export const switchSound = (on) => remember("sound", on ? "on" : "off");

export const DECKS = /** @type {const} */ (["french", "german"]);

/** The deck that the cards are drawn from and named by. */
export const deck = () => DECKS.find((name) => name === recall("deck")) ?? "french";

/** @param {string} name */
export const chooseDeck = (name) => remember("deck", name);
