// What a table is playing for, in words.

import { t } from "../text/language.js";

/** "Best of 3" is true only between two sides, with each game worth one win.
 * @param {number} target @param {number} sides @param {boolean} stakes */
export const lengthName = (target, sides, stakes) =>
  sides === 2 && !stakes && [2, 3].includes(target) ? t.bestOf(target) : t.firstTo(target);

/** @param {Match} match */
export const targetName = (match) => lengthName(match.target, match.rules.sides, match.rules.stakes);

/** @param {Match} match */
export const clockName = ({ turn_seconds }) => (turn_seconds ? t.perMove(t.clock(turn_seconds)) : t.noClock);
