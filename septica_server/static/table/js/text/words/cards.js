// The cards by name.

import { _, ngettext, pgettext } from "../gettext.js";

export const words = () => ({
  /** @type {Record<string, string>} */
  ranks: {
    7: pgettext("in a card's name", "7"),
    8: pgettext("in a card's name", "8"),
    9: pgettext("in a card's name", "9"),
    10: pgettext("in a card's name", "10"),
    J: pgettext("in a card's name", "jack"),
    Q: pgettext("in a card's name", "queen"),
    K: pgettext("in a card's name", "king"),
    A: pgettext("in a card's name", "ace"),
  },
  /** @type {Record<string, string>} */
  suits: { H: _("hearts"), D: _("diamonds"), C: _("clubs"), S: _("spades") },
  /** @param {string} rank @param {string} suit */
  card: (rank, suit) => _("{rank} of {suit}", { rank, suit }),
  /** @param {number} count */
  cards: (count) => ngettext("{count} card", "{count} cards", count),
  /** @param {number} count */
  points: (count) => ngettext("{count} point", "{count} points", count),
});
