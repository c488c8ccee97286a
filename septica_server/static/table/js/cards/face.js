// The cards on the page. Their pictures are the server's SVG files, in the deck that the player has chosen.

import { deck } from "../settings.js";
import { h } from "../ui/dom.js";
import { CARDS, moveName, rankOf, SUITS, suitOf } from "./cards.js";

/** The letters on the German-suited Unter and Ober. @type {Record<string, string>} */
const GERMAN_LETTERS = { J: "U", Q: "O" };

/** The browser reuses a picture without asking the server for as long as an element holds it.
 * @type {Map<string, HTMLElement[]>} */
const preloaded = new Map();

/** Makes a picture with no text of its own, since the element around it names the card.
 * @param {string} name A card, `back`, or `suit-` and a suit. */
export const face = (name) =>
  Object.assign(h("img"), { alt: "", src: `/static/cards/${deck()}/${name}.svg` });

/** Loads the whole deck, so that a card shows as soon as it is played, even if the connection has dropped. */
export function preloadDeck() {
  if (preloaded.has(deck())) return;
  preloaded.set(deck(), [...CARDS, "back", ...SUITS.map((suit) => `suit-${suit}`)].map(face));
}

/** @param {string} card */
export const cardView = (card) =>
  h("span.card", { role: "img", "aria-label": moveName(card), "data-card": card }, face(card));

export const cardBack = () => h("span.card.back", {}, face("back"));

/** Shows the rank and suit alone, where a whole card would be too small to read. @param {string} card */
export function cardChip(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  return h(
    "span.chip",
    { role: "img", "aria-label": moveName(card), "data-card": card, "data-suit": suit, "data-deck": deck() },
    (deck() === "german" && GERMAN_LETTERS[rank]) || rank,
    face(`suit-${suit}`),
  );
}
