// The cards by name.

import { counted, countedInRomanian } from "../counting.js";

export const en = {
  /** @type {Record<string, string>} */
  ranks: { J: "jack", Q: "queen", K: "king", A: "ace" },
  /** @type {Record<string, string>} */
  suits: { H: "hearts", D: "diamonds", C: "clubs", S: "spades" },
  /** @param {string} rank @param {string} suit */
  card: (rank, suit) => `${rank} of ${suit}`,
  /** @param {number} count */
  cards: (count) => counted(count, "card"),
  /** @param {number} count */
  points: (count) => counted(count, "point"),
};

/** @type {typeof en} */
export const ro = {
  ranks: {
    7: "șeptarul",
    8: "optarul",
    9: "nouarul",
    10: "zecarul",
    J: "valetul",
    Q: "dama",
    K: "popa",
    A: "asul",
  },
  suits: { H: "inimă roșie", D: "romb", C: "treflă", S: "inimă neagră" },
  card: (rank, suit) => `${rank} de ${suit}`,
  cards: (count) => countedInRomanian(count, "o carte", "cărți"),
  points: (count) => countedInRomanian(count, "1 punct", "puncte"),
};
