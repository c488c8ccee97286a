// A match game by game: who won each, by how much and why.

import * as api from "../../api/calls.js";
import { withoutIfRefused } from "../../api/http.js";
import { reviewLink } from "../../navigation.js";
import { reasons, shares, trickLine } from "../../table/ending.js";
import { aboutSide } from "../../table/people.js";
import { targetName } from "../../table/terms.js";
import { t } from "../../text/language.js";
import { sheet } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @param {Match} match @param {Result} result @returns {Child[]} */
function headline(match, { winner, points, all_points, stake }) {
  const score = points.toSorted((one, other) => other - one).join("–");
  if (winner === null) return [points.length > 2 ? t.voidGame : t.tiedAt(score)];
  if (all_points)
    return [`${aboutSide(match, winner, t.won)} `, stake === 3 ? t.withEveryTrick : t.withAllPoints];
  if (points.length > 2) return [aboutSide(match, winner, t.winsGame)];
  return [`${aboutSide(match, winner, t.won)} `, h("span.whole", {}, t.byScore(score))];
}

/** A game's line leads to its review once the match is over, when leaving the table costs nothing.
 * @param {Match} match @param {import("../../table/ending.js").Ending} ending */
function gameLine(match, ending) {
  const { game, winner, points, last_trick } = ending;
  const isOver = match.ended_at !== null;
  return h(
    "li",
    { "data-side": winner },
    h(
      isOver ? "a" : "div",
      { href: isOver && reviewLink(match, game) },
      h("b", { role: "img", "aria-label": `${t.gameNumber(game)}:` }, String(game)),
      h(
        "span.story",
        {},
        h("span.headline", {}, ...headline(match, ending)),
        points.length > 2 && shares(match, points),
        ...reasons(match, ending).map((reason) => h("span.explanation", {}, reason)),
        last_trick && trickLine(match, last_trick),
      ),
      isOver && icon("next"),
    ),
  );
}

/** Lists games at once from what the match holds, and adds their last tricks when the server has sent them.
 * @param {Match} match @param {Result[]} results */
export function gameList(match, results = match.results) {
  if (!results.length) return null;
  const list = h("ol.games", { "aria-label": t.gameByGame }, ...results.map((each) => gameLine(match, each)));
  withoutIfRefused(api.scoreSheet(match.id)).then((answer) => {
    if (!answer || list.contains(document.activeElement)) return;
    fill(list, ...results.map((each) => gameLine(match, answer.games[each.game - 1] ?? each)));
  });
  return list;
}

/** @param {string} label @param {Match} match @param {number[]} counts */
const labelled = (label, match, counts) =>
  h("p.labelled", {}, h("span.eyebrow", {}, label), " ", shares(match, counts));

/** The running score across rematches. A first match has none. @param {Match} match */
export const seriesLine = (match) => match.series && labelled(t.matchesWon, match, match.series.wins);

/** @param {Match} match */
export function scoreSheet(match) {
  const { game, status, wins } = match;
  sheet(
    t.scoreSheet,
    seriesLine(match),
    labelled(`${t.gamesWon} · ${targetName(match)}`, match, wins),
    game && status === "playing" && labelled(t.pointsInGame(game.number), match, game.points),
    gameList(match) ?? h("p.muted", {}, t.nothingToReview),
  );
}
