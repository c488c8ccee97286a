// Setting a table up.

import { counted, countedInRomanian } from "../counting.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** @param {number} seconds */
const shortClock = (seconds) => (seconds % MINUTE === 0 ? `${seconds / MINUTE} min` : `${seconds} s`);

export const en = {
  players: "Players",
  /** @type {Record<string, string>} */
  tableSizes: {
    2: "One against one.",
    3: "Everyone plays alone, and 8s cut too.",
    4: "Two pairs; partners sit opposite.",
    5: "Everyone plays alone, and 8s cut too.",
    6: "Three pairs, and 8s cut too.",
  },
  length: "Match length",
  /** @param {number} wins */
  bestOf: (wins) => `Best of ${2 * wins - 1}`,
  /** @param {number} wins */
  firstTo: (wins) => `First to ${wins}`,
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
};

/** @type {typeof en} */
export const ro = {
  players: "Jucători",
  tableSizes: {
    2: "Unu la unu.",
    3: "Fiecare pentru el; taie și optarii.",
    4: "Două perechi; partenerii stau față în față.",
    5: "Fiecare pentru el; taie și optarii.",
    6: "Trei perechi; taie și optarii.",
  },
  length: "Cât ține meciul",
  bestOf: (wins) => `${wins} din ${2 * wins - 1}`,
  firstTo: (wins) => `Primul la ${wins}`,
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
};
