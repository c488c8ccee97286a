// Leaving, resigning, going offline and coming back.

export const en = {
  offline: "offline",
  /** @type {Record<string, string>} */
  away: { timeout: "away", left: "has left", resigned: "resigned" },
  /** Said over a seat. @type {Record<string, string>} */
  comings: { timeout: "Away", left: "Left", resigned: "Resigned", returned: "Back!" },
  /** @param {string} name */
  wentOffline: (name) => `${name} is offline.`,
  paused: "Paused until someone comes back.",
  clockReset: "The server was down, so the turn starts again.",
  replaced: {
    you: "The computer is playing for you.",
    other: (/** @type {string} */ name) => `The computer now plays for ${name}.`,
  },
  returned: { you: "You are back at the table.", other: (/** @type {string} */ name) => `${name} is back.` },
  resigned: { you: "You resigned.", other: (/** @type {string} */ name) => `${name} resigned.` },
  takeSeatBack: "Take my seat back",
  leaveMatch: "Leave the match",
  leavingCosts:
    "The computer takes your seat, and you can come back to it. If you have made a move, the others play on and you are still away at the end, it counts as a loss.",
  leavingEndsIt:
    "No other person is at the table, so the match is abandoned. It counts neither as a win nor as a loss.",
  resign: "Resign",
  resigningCosts: "It counts as a loss, and you cannot come back to this match.",
  partnerPlaysOn: "Your side plays on, with the computer in your seat.",
};

/** @type {typeof en} */
export const ro = {
  offline: "offline",
  away: { timeout: "lipsește", left: "a plecat", resigned: "a cedat" },
  comings: { timeout: "Lipsește", left: "A plecat", resigned: "A cedat", returned: "A revenit!" },
  wentOffline: (name) => `${name} e offline.`,
  paused: "Pauză până revine cineva.",
  clockReset: "Serverul a fost oprit, așa că ceasul o ia de la capăt.",
  replaced: {
    you: "Calculatorul joacă în locul tău.",
    other: (name) => `${name} lipsește; îi ține locul calculatorul.`,
  },
  returned: { you: "Ai revenit la masă.", other: (name) => `${name} a revenit.` },
  resigned: { you: "Ai cedat meciul.", other: (name) => `${name} a cedat meciul.` },
  takeSeatBack: "Îmi iau locul înapoi",
  leaveMatch: "Pleacă de la masă",
  leavingCosts:
    "Calculatorul îți ține locul și te poți întoarce. Dacă ai pus măcar o carte, ceilalți joacă mai departe și tu lipsești la sfârșit, meciul se socotește pierdut.",
  leavingEndsIt:
    "Nu mai e alt om la masă, așa că meciul se abandonează. Nu se socotește nici câștigat, nici pierdut.",
  resign: "Cedează meciul",
  resigningCosts: "Meciul se socotește pierdut și nu te mai poți întoarce în el.",
  partnerPlaysOn: "Echipa ta joacă mai departe, cu calculatorul în locul tău.",
};
