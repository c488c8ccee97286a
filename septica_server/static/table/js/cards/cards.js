import { t } from "../text/language.js";
import { cardName } from "./names.js";

export const GATA = "gata";
const RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"];
export const SUITS = ["H", "D", "C", "S"];
export const CARDS = /** @type {Card[]} */ (RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)));

/** @param {string} card */
export const rankOf = (card) => /** @type {Schemas["Rank"]} */ (card.slice(0, -1));

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string[]} cards */
export const inOrder = (cards) => CARDS.filter((card) => cards.includes(card));

/** @param {string} move */
export const moveName = (move) => (move === GATA ? t.gataAsMove : cardName(move));
