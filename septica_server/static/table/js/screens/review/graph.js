// The viewer's chance to win through one game, with their mistakes marked.

import { t } from "../../text/language.js";
import { drawing, h } from "../../ui/dom.js";

/** `along` goes from 0 at the deal to 1 at the result. @typedef {{along: number, chance: number, mistake?: boolean}} Point */

/** The expert rates only the viewer's decisions, so the line joins those, the deal and the result.
 * @param {import("./frames.js").Frame[]} frames @param {Decision[]} decisions @param {number} side
 * @param {number | undefined} dealChance @returns {Point[]} */
export function chancePoints(frames, decisions, side, dealChance) {
  const last = frames.length - 1;
  const { results, wins } = frames[last].match;
  const winner = results.at(-1)?.winner ?? null;
  const moves = decisions.flatMap(({ seq, best_win_chance, win_chance, mistake }) => {
    const place = frames.findIndex((frame) => frame.seq === seq);
    return [
      { along: (place - 1) / last, chance: best_win_chance },
      { along: place / last, chance: win_chance, mistake },
    ];
  });
  const deal = dealChance === undefined || moves[0]?.along === 0 ? [] : [{ along: 0, chance: dealChance }];
  return [
    ...deal,
    ...moves,
    { along: 1, chance: winner === null ? 1 / wins.length : Number(winner === side) },
  ];
}

/** @param {Point} point */
function mistakeMark({ along, chance }) {
  const mark = h("i.mistake");
  mark.style.left = `${100 * along}%`;
  mark.style.top = `${100 * (1 - chance)}%`;
  return mark;
}

/** @param {Point[]} points */
export function chanceGraph(points) {
  const line = points.map(({ along, chance }) => `${100 * along},${100 * (1 - chance)}`).join(" ");
  const picture = drawing(
    "0 0 100 100",
    `<polygon points="${100 * points[0].along},100 ${line} 100,100"/><polyline points="${line}"/>`,
  );
  picture.setAttribute("preserveAspectRatio", "none");
  const chances = points.map(({ chance }) => chance);
  const label = t.chanceGraph(t.percent(Math.min(...chances)), t.percent(Math.max(...chances)));
  const mistakes = points.filter(({ mistake }) => mistake).map(mistakeMark);
  return h("div.chances", { role: "img", "aria-label": label }, picture, ...mistakes);
}
