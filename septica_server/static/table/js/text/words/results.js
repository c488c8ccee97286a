// How games and matches end.

export const en = {
  winsGame: {
    you: "You win the game!",
    other: (/** @type {string} */ name) => `${name} wins the game.`,
    us: "Your side wins the game!",
    others: (/** @type {string} */ name) => `${name} win the game.`,
  },
  winsMatch: {
    you: "You win the match!",
    other: (/** @type {string} */ name) => `${name} wins the match.`,
    us: "Your side wins the match!",
    others: (/** @type {string} */ name) => `${name} win the match.`,
  },
  voidGame: "A tie.",
  voidExplained: "The game is void, and another is dealt.",
  abandoned: "Match abandoned",
  whyAbandoned: "Everyone left, or nobody played for too long.",
  gameByGame: "Game by game",
  won: {
    you: "You won",
    other: (/** @type {string} */ name) => `${name} won`,
    us: "Your side won",
    others: (/** @type {string} */ name) => `${name} won`,
  },
  /** @param {string} score */
  byScore: (score) => `${score}.`,
  withAllPoints: "with all the points!",
  /** @param {string} score */
  tiedAt: (score) => `Tied ${score}: void.`,
  rematch: "Rematch",
  acceptRematch: "Join the rematch",
  watchRematch: "Watch the rematch",
  seeRematch: "See the rematch",
  rematchIs: {
    waiting: "A rematch is waiting.",
    playing: "A rematch is on!",
    finished: "The rematch is over.",
    abandoned: "The rematch was abandoned.",
  },
  download: "Download the record",
};

/** @type {typeof en} */
export const ro = {
  winsGame: {
    you: "Ai câștigat jocul!",
    other: (name) => `${name} câștigă jocul.`,
    us: "Ați câștigat jocul!",
    others: (name) => `${name} câștigă jocul.`,
  },
  winsMatch: {
    you: "Ai câștigat meciul!",
    other: (name) => `${name} câștigă meciul.`,
    us: "Ați câștigat meciul!",
    others: (name) => `${name} câștigă meciul.`,
  },
  voidGame: "Egalitate.",
  voidExplained: "Jocul se anulează și se joacă altul.",
  abandoned: "Meci abandonat",
  whyAbandoned: "Au plecat toți sau nu a mai jucat nimeni de mult.",
  gameByGame: "Joc cu joc",
  won: {
    you: "Ai câștigat",
    other: (name) => `${name} a câștigat`,
    us: "Ați câștigat",
    others: (name) => `${name} au câștigat`,
  },
  byScore: (score) => `cu ${score}.`,
  withAllPoints: "cu toate punctele!",
  tiedAt: (score) => `Egalitate, ${score}: joc anulat.`,
  rematch: "Revanșă",
  acceptRematch: "Intră în revanșă",
  watchRematch: "Privește revanșa",
  seeRematch: "Vezi revanșa",
  rematchIs: {
    waiting: "Revanșa își așteaptă jucătorii.",
    playing: "Se joacă revanșa!",
    finished: "Revanșa s-a încheiat.",
    abandoned: "Revanșa a fost abandonată.",
  },
  download: "Descarcă meciul",
};
