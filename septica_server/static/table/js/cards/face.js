import { drawing, h } from "../ui/dom.js";
import { moveName, rankOf, suitOf } from "./cards.js";
import { court, FIGURES } from "./courts.js";
import { bothWays, corner, pip } from "./marks.js";

/** The heights of the pips in the two outer columns and in the middle one.
 * @type {Record<string, {outer: number[], middle: number[]}>} */
const PIPS = {
  7: { outer: [54, 140, 226], middle: [97] },
  8: { outer: [54, 140, 226], middle: [97, 183] },
  9: { outer: [50, 110, 170, 230], middle: [140] },
  10: { outer: [50, 110, 170, 230], middle: [80, 200] },
};

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const { outer, middle } = PIPS[rank];
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((y) => pip(suit, x, y, 37, y > 140 ? 180 : 0)).join("");
  return column(69, outer) + column(100, middle) + column(131, outer);
}

/** @param {string} suit */
const ace = (suit) =>
  `<g fill="none" stroke="#c9a04a"><path d="M100 48L178 140 100 232 22 140Z" stroke-width="2"/>
    <path d="M100 60L168 140 100 220 32 140Z" stroke-width="3" stroke-dasharray="3 5"/></g>${pip(suit, 100, 139, 76)}`;

/** @param {string} card */
export function face(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const middle = rank in FIGURES ? court(rank, suit) : rank in PIPS ? pips(rank, suit) : ace(suit);
  return drawing("0 0 200 280", middle + bothWays(corner(rank, suit)));
}

/** @param {string} card */
export const cardView = (card) =>
  h("span.card", { role: "img", "aria-label": moveName(card), "data-card": card }, face(card));

export const cardBack = () => h("span.card.back");

/** Rank and suit alone, where a whole card would be too small to read. @param {string} card */
export const cardChip = (card) =>
  h(
    "span.chip",
    { role: "img", "aria-label": moveName(card), "data-card": card, "data-suit": suitOf(card) },
    rankOf(card),
    drawing("0 0 100 100", pip(suitOf(card), 50, 50, 96)),
  );
