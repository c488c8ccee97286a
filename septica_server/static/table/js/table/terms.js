// What a table is playing for, in words.

import { t } from "../text/language.js";

/** "Best of 3" is true only of a short match between two sides. @param {number} target @param {number} sides */
export const lengthName = (target, sides) =>
  sides === 2 && [2, 3].includes(target) ? t.bestOf(target) : t.firstTo(target);

/** @param {Match} match */
export const targetName = (match) => lengthName(match.target, match.wins.length);

/** @param {Match} match */
export const clockName = ({ turn_seconds }) => (turn_seconds ? t.perMove(t.clock(turn_seconds)) : t.noClock);
