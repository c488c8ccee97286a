// The choice of deck, and counts of cards and points.

import { ngettext, pgettext } from "../gettext.js";

export const words = () => ({
  cardDeck: pgettext("the choice of deck", "Cards"),
  /** @param {number} count */
  cards: (count) => ngettext("{count} card", "{count} cards", count),
  /** @param {number} count */
  points: (count) => ngettext("{count} point", "{count} points", count),
});
