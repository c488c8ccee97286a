// The review and the tutorial.

import { counted, countedInRomanian } from "../counting.js";

export const en = {
  review: "Review",
  game: "Game",
  move: "Move",
  previousMove: "Previous move",
  nextMove: "Next move",
  nothingToReview: "No game of this match has been finished.",
  stepThrough: "Step through the game with the arrows.",
  /** @param {string} chance */
  agrees: (chance) => `The expert agrees (${chance} to win).`,

  tutorialIntro: "Each step is a short deal that you really play. Mistakes cost nothing.",
  begin: "Begin",
  carryOn: "Carry on",
  done: "(done)",
  nextStep: "Next step",
  playForReal: "Play a match",
  nextMistake: "Next mistake",
  /** @param {number} count @param {number} all */
  mistakes: (count, all) =>
    `In your ${counted(all, "decision")} the expert finds ${count ? counted(count, "mistake") : "no mistake"}, judging by what you could see.`,
  /** @param {string} chance */
  asGood: (chance) => `As good as the expert's move (${chance} to win).`,
  /** @param {string} move @param {string} best @param {string} own */
  tooClose: (move, best, own) =>
    `The expert's choice: ${move}. At ${best} against your ${own}, it is too close to call.`,
  /** @param {string} move @param {string} best @param {string} own */
  mistake: (move, best, own) =>
    `A mistake. The expert's choice: ${move} (${best} to win, against your ${own}).`,
  tryAgain: "Try again",
  backToGame: "Back to the game",
  yourTry: "This is what you saw. Which move would you make now?",
  /** @param {string} chance */
  stillMistake: (chance) => `That is a mistake: ${chance} to win. Try another.`,
  /** @param {string} chance */
  betterTry: (chance) => `Yes! That gives ${chance} to win.`,
};

/** @type {typeof en} */
export const ro = {
  review: "Revezi jocurile",
  game: "Jocul",
  move: "Mutarea",
  previousMove: "Mutarea anterioară",
  nextMove: "Mutarea următoare",
  nothingToReview: "Niciun joc din acest meci nu s-a încheiat.",
  stepThrough: "Parcurge jocul cu săgețile.",
  agrees: (chance) => `Expertul e de acord (${chance} șanse de câștig).`,

  tutorialIntro: "La fiecare pas joci cu adevărat câteva cărți. Greșelile nu costă nimic.",
  begin: "Începe",
  carryOn: "Continuă",
  done: "(încheiat)",
  nextStep: "Pasul următor",
  playForReal: "Joacă un meci",
  nextMistake: "Greșeala următoare",
  mistakes: (count, all) =>
    `Judecând după ce vedeai atunci, expertul ${count ? `găsește ${countedInRomanian(count, "o greșeală", "greșeli")}` : "nu găsește nicio greșeală"} în ${countedInRomanian(all, "singura ta mutare", "mutări")}.`,
  asGood: (chance) => `La fel de bună ca mutarea expertului (${chance} șanse de câștig).`,
  tooClose: (move, best, own) =>
    `Expertul ar fi ales ${move}, dar diferența e prea mică: ${best} față de ${own}.`,
  mistake: (move, best, own) => `Greșeală. Expertul ar fi ales ${move} (${best} șanse, față de ${own}).`,
  tryAgain: "Încearcă iar",
  backToGame: "La joc",
  yourTry: "Atât vedeai atunci. Ce ai juca acum?",
  stillMistake: (chance) => `E o greșeală: ${chance} șanse de câștig. Încearcă altceva.`,
  betterTry: (chance) => `Așa da! Ai ${chance} șanse de câștig.`,
};
