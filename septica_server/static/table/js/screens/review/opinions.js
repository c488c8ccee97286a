// What the expert makes of the viewer's decisions, game by game.

import * as api from "../../api/calls.js";
import { moveName } from "../../cards/cards.js";
import { reasons } from "../../table/ending.js";
import { luckOfDeal } from "../../table/luck.js";
import { t } from "../../text/language.js";
import { report } from "../../ui/controls.js";

/** @typedef {{text: string, tone: "" | "praise" | "warning", marks: Marks}} Opinion */

/** @param {string} text @returns {Opinion} */
export const neutral = (text) => ({ text, tone: "", marks: {} });

/** @param {Decision} decision @returns {Opinion} */
export function verdict({ agrees, mistake, move, win_chance, best_move, best_win_chance, reason }) {
  const [own, best] = [t.percent(win_chance), t.percent(best_win_chance)];
  if (agrees)
    return {
      text: move === best_move ? `${t.agrees(own)} ${reason}` : t.asGood(own),
      tone: "praise",
      marks: {},
    };
  if (!mistake) return { text: t.tooClose(moveName(best_move), best, own), tone: "", marks: {} };
  const text = `${t.mistake(moveName(best_move), best, own)} ${reason}`;
  return { text, tone: "warning", marks: { [best_move]: { label: best, best: true } } };
}

/** Says that a decision was a mistake, and keeps the better move back. @param {Decision} decision
 * @returns {Opinion} */
export const riddle = ({ win_chance }) => ({
  text: t.unsolvedMistake(t.percent(win_chance)),
  tone: "warning",
  marks: {},
});

/** Of another try at a position. @param {Decision} decision @param {Move} move @returns {Opinion | null} */
export function verdictOnTry({ moves }, move) {
  const tried = moves.find((rated) => rated.move === move);
  if (!tried) return null;
  const label = t.percent(tried.win_chance);
  const marks = { [move]: { label, best: !tried.mistake } };
  if (tried.mistake) return { text: t.stillMistake(label), tone: "warning", marks };
  return { text: `${t.betterTry(label)} ${tried.reason}`, tone: "praise", marks };
}

/** @param {Match} match @param {() => void} onArrival @param {AbortSignal} signal */
export function createOpinions(match, onArrival, signal) {
  /** @type {Map<number, Schemas["Review"] | "pending" | null>} */
  const reviews = new Map();

  /** @param {number} game */
  async function ask(game) {
    // In a rated match the expert keeps quiet until the end.
    if (!match.you || reviews.has(game) || (match.rated && !match.ended_at)) return;
    reviews.set(game, "pending");
    try {
      reviews.set(game, await api.review(match.id, game, () => !signal.aborted));
    } catch (error) {
      reviews.delete(game);
      report(error);
    }
    onArrival();
  }

  /** @param {number} game */
  function reviewOf(game) {
    const review = reviews.get(game);
    return review === "pending" ? null : review;
  }

  const decisions = (/** @type {number} */ game) => reviewOf(game)?.decisions ?? [];

  /** @param {number} game */
  function luck(game) {
    const chances = reviewOf(game)?.deal_chances;
    return chances ? luckOfDeal(match, match.results[game - 1], chances) : "";
  }

  /** @param {number} game @returns {Opinion} */
  function summary(game) {
    const all = decisions(game);
    const counted = all.length
      ? t.mistakes(all.filter(({ mistake }) => mistake).length, all.length)
      : t.stepThrough;
    return neutral(reviews.get(game) === "pending" ? t.expertThinking : `${luck(game)} ${counted}`.trim());
  }

  /** Explains a game's result. @param {Dealt} ended The match just after that game. @returns {Opinion} */
  function conclusion({ game: { number, tricks } }) {
    const why = reasons(match, { ...match.results[number - 1], last_trick: tricks.at(-1) });
    return why.length ? neutral([...why, luck(number)].join(" ").trim()) : summary(number);
  }

  return { ask, reviewOf, decisions, summary, conclusion };
}
