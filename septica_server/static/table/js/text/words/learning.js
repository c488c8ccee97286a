// The review and the tutorial.

import { counted, countedInRomanian } from "../counting.js";

export const en = {
  review: "Review",
  game: "Game",
  move: "Move",
  previousMove: "Previous move",
  nextMove: "Next move",
  nextDifference: "Next difference",
  nothingToReview: "No game of this match has been finished.",
  stepThrough: "Step through the game with the arrows.",
  /** @param {number} agreed @param {number} all */
  agreement: (agreed, all) =>
    `The expert agrees with ${agreed} of your ${counted(all, "decision")}, judging by what you could see.`,
  /** @param {string} chance */
  agrees: (chance) => `The expert agrees (${chance} to win).`,
  /** @param {string} move @param {string} best @param {string} own */
  disagrees: (move, best, own) => `The expert's choice: ${move} (${best} to win, against your ${own}).`,

  tutorialIntro: "Each step is a short deal that you really play. Mistakes cost nothing.",
  begin: "Begin",
  carryOn: "Carry on",
  done: "(done)",
  nextStep: "Next step",
  playForReal: "Play a match",
};

/** @type {typeof en} */
export const ro = {
  review: "Revezi jocurile",
  game: "Jocul",
  move: "Mutarea",
  previousMove: "Mutarea anterioară",
  nextMove: "Mutarea următoare",
  nextDifference: "Următoarea diferență",
  nothingToReview: "Niciun joc din acest meci nu s-a încheiat.",
  stepThrough: "Parcurge jocul cu săgețile.",
  agreement: (agreed, all) =>
    `Judecând după ce vedeai atunci, expertul îți dă dreptate la ${agreed} din ${countedInRomanian(all, "1 mutare", "mutări")}.`,
  agrees: (chance) => `Expertul e de acord (${chance} șanse de câștig).`,
  disagrees: (move, best, own) => `Expertul ar fi ales ${move} (${best} șanse de câștig, față de ${own}).`,

  tutorialIntro: "La fiecare pas joci cu adevărat câteva cărți. Greșelile nu costă nimic.",
  begin: "Începe",
  carryOn: "Continuă",
  done: "(încheiat)",
  nextStep: "Pasul următor",
  playForReal: "Joacă un meci",
};
