// Lists of matches.

export const en = {
  yourTable: "Your table",
  /** @param {number} taken @param {number} all */
  seatsTaken: (taken, all) => `${taken}/${all} seats`,
  standings: {
    join: "Join",
    watch: "Watch",
    waiting: "Waiting",
    playing: "In play",
    yourTurn: "Your turn",
    invited: "Invited",
    left: "You left",
    uncounted: "Not counted",
    won: "Won",
    lost: "Lost",
    abandoned: "Abandoned",
  },
  /** @param {string} names */
  replayWith: (names) => `Step through the match with ${names}`,
  emptyLobby: "No public table is open right now.",
  noMatches: "You have not played a match yet.",
  onlyOnline: "Only tables where someone is online",
};

/** @type {typeof en} */
export const ro = {
  yourTable: "Masa ta",
  seatsTaken: (taken, all) => `${taken}/${all} locuri`,
  standings: {
    join: "Intră",
    watch: "Privește",
    waiting: "În așteptare",
    playing: "În curs",
    yourTurn: "E rândul tău",
    invited: "Invitație",
    left: "Ai plecat",
    uncounted: "Nu contează",
    won: "Câștigat",
    lost: "Pierdut",
    abandoned: "Abandonat",
  },
  replayWith: (names) => `Revezi meciul cu ${names}`,
  emptyLobby: "Acum nu e deschisă nicio masă publică.",
  noMatches: "Încă n-ai jucat niciun meci.",
  onlyOnline: "Doar mesele la care e cineva acum",
};
