// How a game ended and why. The table, the score sheet, the result and the review all say it with these.

import { cardChip } from "../cards/face.js";
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { scrolling } from "../ui/scrolling.js";
import { gameResult, scoreLine, sidesInOrder, trickTaken } from "./narration.js";
import { sideName } from "./people.js";

/** A game's result, with its last trick if that is known. @typedef {Result & {last_trick?: Trick}} Ending */

/** Returns a sentence for each thing that the points alone do not explain.
 * @param {Match} match @param {Ending} ending */
export function reasons(match, { points, winner, stake, last_trick }) {
  const taker = last_trick && sideName(match, match.seats[last_trick.holder].side);
  const isLevel = winner !== null && points.filter((count) => count === points[winner]).length > 1;
  return [
    match.rules.last_trick && (taker ? t.forLastTrick(taker, t.points(1)) : t.includesLastTrick),
    isLevel && t.tieBroken,
    t.stakes[stake],
  ].filter((sentence) => typeof sentence === "string");
}

/** Shows each side's count beside its name, the highest first. @param {Match} match @param {number[]} counts */
export function shares(match, counts) {
  const sides = sidesInOrder(match).sort((one, other) => counts[other] - counts[one]);
  const share = (/** @type {number} */ side) =>
    h(
      "span.share",
      { "data-side": side },
      h("bdi.name", {}, sideName(match, side)),
      " ",
      h("b", {}, String(counts[side])),
    );
  return h("span.shares", {}, ...sides.flatMap((side) => [share(side), " "]));
}

/** Between two sides the viewer's count comes first. More sides need their names.
 * @param {Match} match @param {number[]} counts */
export const tally = (match, counts) =>
  counts.length > 2 ? shares(match, counts) : h("p.tally", {}, scoreLine(match, counts));

/** @param {Match} match @param {Trick} trick */
export const trickLine = (match, trick) =>
  h("span.trick-line", {}, ...trick.cards.map(cardChip), h("span", {}, trickTaken(match, trick)));

/** @param {Match} match @param {Ending} ending */
export function gamePlaque(match, ending) {
  const shout = ending.stake === 3 ? t.everyTrick : t.allPoints;
  return h(
    "div.plaque.ending",
    { "data-festive": ending.all_points },
    scrolling(
      t.gameNumber(ending.game),
      h("p.eyebrow", {}, t.gameNumber(ending.game)),
      ending.all_points && h("p.shout", { lang: shout === "Toate punctele!" && "ro" }, shout),
      h("h2", {}, gameResult(match, ending)),
      tally(match, ending.points),
      ...reasons(match, ending).map((reason) => h("p.explanation", {}, reason)),
      ending.winner === null && h("p.explanation", {}, t.voidExplained),
      ending.last_trick && trickLine(match, ending.last_trick),
    ),
  );
}
