// How each event is shown: what moves, what is heard, and for how long.

import { GATA, rankOf } from "../cards/cards.js";
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { collected, dealt, played, scored } from "./fold.js";
import { flyFrom, flyTo, pop } from "./motion.js";
import { gameResult, scoreLine } from "./narration.js";
import { isYou, openerKeeps, ownSeat, sideName } from "./people.js";
import { sound } from "./sound.js";

const READ_TRICK_MS = 800;
const READ_CARD_MS = 90;
const READ_RESULT_MS = 2600;
const DEAL_GAP_MS = 55;

/** @typedef {{table: import("./table.js").Table, pause(ms: number): Promise<void>}} Stage */

/** @param {Stage} stage @param {string} selector */
const find = ({ table }, selector) => table.element.querySelector(selector);

/** @param {Stage} stage @param {string} selector */
const placeOf = (stage, selector) => find(stage, selector)?.getBoundingClientRect();

/** @param {Stage} stage @param {Dealt} match @param {Draw[]} draws */
function draw(stage, match, draws) {
  const deck = placeOf(stage, ".deck");
  const flights = draws.flatMap(({ seat, count, cards }, order) => {
    const drawn = isYou(match, seat)
      ? (cards ?? []).map((card) => find(stage, `[data-move="${card}"]`))
      : [...stage.table.element.querySelectorAll(`.seat[data-seat="${seat}"] .back`)].slice(-count);
    return drawn.map((card, round) => flyFrom(card, deck, (round * draws.length + order) * DEAL_GAP_MS));
  });
  return Promise.all(flights);
}

/** @param {Stage} stage @param {Dealt} before @param {GameStarted} event */
export async function showDeal(stage, before, event) {
  const match = dealt(before, event);
  stage.table.render(match);
  const draws = match.game.hand_sizes.map((count, step) => {
    const seat = (event.opener + step) % match.players;
    return { seat, count, cards: isYou(match, seat) ? event.hand : null };
  });
  await draw(stage, match, draws);
  return match;
}

/** @param {Game} game @param {string} move */
function isCut({ trick, cutting_ranks }, move) {
  const [lead] = trick.cards;
  return Boolean(lead) && rankOf(move) !== rankOf(lead) && cutting_ranks.includes(rankOf(move));
}

/** @param {Stage} stage @param {Dealt} before @param {MoveMade} event */
export async function showMove(stage, before, event) {
  const { table } = stage;
  const { seat, move, trick } = event;
  const from =
    placeOf(stage, `[data-move="${move}"]`) ?? placeOf(stage, `.seat[data-seat="${seat}"] .avatar`);
  const match = played(before, event);
  const cuts = isCut(before.game, move);
  table.remark(null);
  table.render(match);
  if (event.by === "timeout") table.bubble(seat, t.timeUp);
  else if (move === GATA) table.bubble(seat, `${t.gata(openerKeeps(before))}!`, 1300);
  else if (cuts) table.bubble(seat, t.cut, 1300);
  if (move !== GATA) sound(cuts ? "cut" : "card");
  await flyFrom(find(stage, `.pile [data-card="${move}"]`), from);
  return trick ? showCollection(stage, match, trick) : match;
}

/** @param {Stage} stage @param {Dealt} before @param {EndedTrick} trick */
async function showCollection(stage, before, trick) {
  const { table } = stage;
  await stage.pause(READ_TRICK_MS + READ_CARD_MS * trick.cards.length);
  sound("trick");
  const to = placeOf(stage, `.seat[data-seat="${trick.holder}"] .avatar`);
  await Promise.all([...table.element.querySelectorAll(".pile > *")].map((card) => flyTo(card, to)));
  const match = collected(before, trick);
  table.render(match);
  const points = trick.points
    ? find(stage, `.score[data-side="${match.seats[trick.holder].side}"] .points`)
    : null;
  await Promise.all([pop(points), draw(stage, match, trick.draws)]);
  return match;
}

/** @param {Match} match @param {number | null} winner */
export function soundResult(match, winner) {
  if (winner === null || !match.you) sound("over");
  else sound(winner === ownSeat(match)?.side ? "won" : "lost");
}

/** What the result holds beyond the points in the tricks. @param {Dealt} before @param {Result} result */
function lastTrickPoints(before, result) {
  const extra = result.points.map((points, side) => points - before.game.points[side]);
  const side = extra.findIndex(Boolean);
  return side >= 0 && h("p", {}, t.forLastTrick(sideName(before, side), t.points(extra[side])));
}

/** @param {Stage} stage @param {Dealt} before @param {Result} result */
export async function showResult({ table, pause }, before, result) {
  const match = scored(before, result);
  const banner = h(
    "div.plaque",
    { "data-festive": result.all_points },
    h("p.eyebrow", {}, t.gameNumber(result.game)),
    result.all_points && h("p.shout", { lang: t.allPoints === "Toate punctele!" && "ro" }, t.allPoints),
    h("h2", {}, gameResult(match, result)),
    h("p.tally", {}, scoreLine(match, result.points)),
    lastTrickPoints(before, result),
    result.stake > 1 && h("p", {}, t.worth(result.stake)),
    result.winner === null && h("p", {}, t.voidExplained),
  );
  table.render(match);
  table.overlay.append(banner);
  soundResult(match, result.winner);
  await pause(READ_RESULT_MS * (result.all_points ? 1.4 : 1));
  banner.remove();
  return match;
}
