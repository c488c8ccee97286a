// Setting a table up.

import { counted, countedInRomanian } from "../counting.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** @param {number} seconds */
const shortClock = (seconds) => (seconds % MINUTE === 0 ? `${seconds / MINUTE} min` : `${seconds} s`);

export const en = {
  players: "Players",
  length: "Match length",
  /** @param {number} wins */
  bestOf: (wins) => `Best of ${2 * wins - 1}`,
  /** @param {number} wins */
  firstTo: (wins) => (wins === 1 ? "One game" : `First to ${wins}`),
  level: "Level",
  /** @type {Record<string, string>} */
  levels: { beginner: "beginner", medium: "medium", expert: "expert" },
  style: "Style",
  mixedStyles: ["Mixed", "Each computer has a style of its own, drawn at random."],
  play: "Play",
  turnTime: "Time for a move",
  /** @param {number} seconds */
  clock(seconds) {
    if (seconds % DAY === 0) return counted(seconds / DAY, "day");
    return seconds % HOUR === 0 ? counted(seconds / HOUR, "hour") : shortClock(seconds);
  },
  noClock: "No clock",
  /** @param {string} time */
  perMove: (time) => `${time} a move`,
  visibility: "Who can join",
  visibilities: { private: "Invited only", public: "Anyone" },
  openTable: "Open a table",
  haveCode: "Have a code?",
  enter: "Join",
  /** @param {number} players @param {number} sides */
  lineUp(players, sides) {
    if (sides < players) return `${sides} teams of ${players / sides}.`;
    return players === 2 ? "One against one." : "Everyone plays alone.";
  },
  rules: "Rules",
  moreRules: "More rules",
  winsNeeded: "Wins that take the match",
  houseRules: "House rules",
  howItDiffers: "How this table differs from the usual game:",
  otherGames: "House rules and sister games",
  otherGamesExplained: "Whoever sets a table up can choose one of these, or change single rules.",
};

/** @type {typeof en} */
export const ro = {
  players: "Jucători",
  length: "Cât ține meciul",
  bestOf: (wins) => `${wins} din ${2 * wins - 1}`,
  firstTo: (wins) => (wins === 1 ? "Un singur joc" : `Primul la ${wins}`),
  level: "Nivel",
  levels: { beginner: "începător", medium: "mediu", expert: "expert" },
  style: "Stil",
  mixedStyles: ["La întâmplare", "Fiecare calculator are alt stil, tras la sorți."],
  play: "Joacă",
  turnTime: "Timp pentru o mutare",
  clock(seconds) {
    if (seconds % DAY === 0) return countedInRomanian(seconds / DAY, "o zi", "zile");
    return seconds % HOUR === 0 ? countedInRomanian(seconds / HOUR, "o oră", "ore") : shortClock(seconds);
  },
  noClock: "Fără ceas",
  perMove: (time) => `${time} pe mutare`,
  visibility: "Cine poate intra",
  visibilities: { private: "Doar cine e invitat", public: "Oricine" },
  openTable: "Deschide o masă",
  haveCode: "Ai primit un cod?",
  enter: "Intră",
  lineUp(players, sides) {
    if (sides < players) return `${sides} echipe de câte ${players / sides}.`;
    return players === 2 ? "Unu la unu." : "Fiecare pentru el.";
  },
  rules: "Reguli",
  moreRules: "Mai multe reguli",
  winsNeeded: "Câte victorii câștigă meciul",
  houseRules: "Regulile casei",
  howItDiffers: "Ce e altfel la această masă:",
  otherGames: "Regulile casei și jocurile înrudite",
  otherGamesExplained:
    "Cine deschide o masă poate alege unul dintre acestea sau poate schimba câte o regulă.",
};
