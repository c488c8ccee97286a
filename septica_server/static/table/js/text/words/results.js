// How games and matches end.

import { countedInRomanian } from "../counting.js";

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
  acceptRematch: "Accept the rematch",
  watchRematch: "Watch the rematch",
  seeRematch: "See the rematch",
  rematchIs: {
    waiting: "A rematch is waiting.",
    playing: "A rematch is on!",
    finished: "The rematch is over.",
    abandoned: "The rematch was abandoned.",
  },
  download: "Download the record",
  goToRematch: "Go to the rematch",
  notInRematch: "You are not in the rematch.",
  /** @param {string} name */
  wantsRematch: (name) => `${name} wants a rematch.`,
  /** @param {string} name */
  hasNotAnswered: (name) => `${name} has not answered.`,
  /** @type {Record<string, string>} */
  endReasons: {
    deserted: "Everyone left the table.",
    expired: "Nobody played for too long.",
    operator: "The server's operator ended it.",
  },
  lostByAbsence: "It counts as a loss for you, as you did not see it out.",
  doesNotCount: "It does not count for you, as you made no move.",
  /** @param {string} side @param {string} points */
  forLastTrick: (side, points) => `For the last trick, ${points}: ${side}.`,
  /** @param {number} stake */
  worth: (stake) => `It counts as ${stake} wins.`,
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
  acceptRematch: "Acceptă revanșa",
  watchRematch: "Privește revanșa",
  seeRematch: "Vezi revanșa",
  rematchIs: {
    waiting: "Revanșa își așteaptă jucătorii.",
    playing: "Se joacă revanșa!",
    finished: "Revanșa s-a încheiat.",
    abandoned: "Revanșa a fost abandonată.",
  },
  download: "Descarcă meciul",
  goToRematch: "Mergi la revanșă",
  notInRematch: "Nu joci în revanșă.",
  wantsRematch: (name) => `${name} vrea revanșă.`,
  hasNotAnswered: (name) => `${name} nu a răspuns încă.`,
  endReasons: {
    deserted: "Au plecat toți de la masă.",
    expired: "Nu a mai jucat nimeni de prea mult timp.",
    operator: "L-a oprit administratorul serverului.",
  },
  lostByAbsence: "Pentru tine se socotește pierdut, fiindcă nu l-ai dus până la capăt.",
  doesNotCount: "Pentru tine nu se socotește, fiindcă n-ai pus nicio carte.",
  forLastTrick: (side, points) => `Pentru ultima mână, ${points}: ${side}.`,
  worth: (stake) => `Face ${countedInRomanian(stake, "o victorie", "victorii")}.`,
};
