// How each event is shown: what moves, what is heard, and for how long.

import { GATA, rankOf } from "../cards/cards.js";
import { t } from "../text/language.js";
import { gamePlaque } from "./ending.js";
import { collected, dealt, played, scored } from "./fold.js";
import { flyFrom, flyTo, pop } from "./motion.js";
import { isYou, openerKeeps, ownSeat } from "./people.js";
import { sound } from "./sound.js";

const READ_TRICK_MS = 800;
const READ_CARD_MS = 90;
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
      : [...stage.table.element.querySelectorAll(`.seat[data-seat="${seat}"] .backs .back`)].slice(-count);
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
  const to = placeOf(stage, `.seat[data-seat="${trick.holder}"] .won`);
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

/** @param {Stage} stage @param {Dealt} before @param {Result} result
 * @param {() => Promise<void>} letRead Waits for as long as the result is to stay up. */
export async function showResult({ table }, before, result, letRead) {
  const match = scored(before, result);
  const plaque = gamePlaque(match, { ...result, last_trick: before.game.tricks.at(-1) });
  table.render(match);
  table.overlay.append(plaque);
  soundResult(match, result.winner);
  await letRead();
  plaque.remove();
  return match;
}
