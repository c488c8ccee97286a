// What the cards and the decks are called. The server knows, in each language.

import { get } from "../api/calls.js";
import { deck } from "../settings.js";
import { language } from "../text/language.js";

/** @type {Map<string, Schemas["CardDeck"][]>} */
const decksByLanguage = new Map();

/** Fetches the names in the current language, once. Every screen is built after this. */
export async function loadCardNames() {
  const asked = language;
  if (!decksByLanguage.has(asked)) decksByLanguage.set(asked, (await get("/cards")).decks);
}

export const decks = () => decksByLanguage.get(language) ?? [];

/** @param {string} card */
export function cardName(card) {
  const chosen = decks().find((each) => each.deck === deck());
  return chosen?.cards.find((each) => each.card === card)?.name ?? card;
}
