// What the expert makes of the viewer's decisions, game by game.

import * as api from "../../api/calls.js";
import { moveName } from "../../cards/cards.js";
import { t } from "../../text/language.js";
import { report } from "../../ui/controls.js";

/** @typedef {{text: string, tone: "" | "praise" | "warning", marks: Marks}} Opinion */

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
  /** @type {Map<number, Decision[] | "pending">} */
  const reviews = new Map();

  /** @param {number} game */
  async function ask(game) {
    // In a rated match the expert keeps quiet until the end.
    if (!match.you || reviews.has(game) || (match.rated && !match.ended_at)) return;
    reviews.set(game, "pending");
    try {
      reviews.set(game, (await api.review(match.id, game, () => !signal.aborted))?.decisions ?? []);
    } catch (error) {
      reviews.delete(game);
      report(error);
    }
    onArrival();
  }

  /** @param {number} game */
  function decisions(game) {
    const review = reviews.get(game);
    return Array.isArray(review) ? review : [];
  }

  /** @param {number} game @returns {Opinion} */
  function summary(game) {
    const all = decisions(game);
    const counted = all.length
      ? t.mistakes(all.filter(({ mistake }) => mistake).length, all.length)
      : t.stepThrough;
    return { text: reviews.get(game) === "pending" ? t.expertThinking : counted, tone: "", marks: {} };
  }

  return { ask, decisions, summary };
}
