// Stepping through a match with all hands open, and with the expert's opinion of the viewer's decisions.

import * as api from "../../api/calls.js";
import { Problem } from "../../api/http.js";
import { matchLink, reviewLink, showAddress } from "../../navigation.js";
import { shake } from "../../table/motion.js";
import { ownSeat } from "../../table/people.js";
import { createTable } from "../../table/table.js";
import { t } from "../../text/language.js";
import { backLink, button, iconButton } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";
import { scrolling } from "../../ui/scrolling.js";
import { playAgainButton } from "./again.js";
import { createAutoplay } from "./autoplay.js";
import { framesByGame } from "./frames.js";
import { chanceGraph, chancePoints } from "./graph.js";
import { createOpinions, neutral, riddle, verdict, verdictOnTry } from "./opinions.js";

/** @import { Opinion } from "./opinions.js" */

// Browsers limit how often a page may change its address, and a dragged slider would go over that.
const ADDRESS_DELAY_MS = 150;

/** @type {ScreenMaker} */
export async function reviewScreen(argument, signal) {
  const [id, number = "1", move = "0"] = argument.split("/");
  const { events, match: latest } = await api.allEvents(id);
  const match = /** @type {Dealt} */ (latest);
  const games = framesByGame(match, events);
  if (!games.length) throw new Problem(409, "match_not_finished", t.nothingToReview);
  const opinions = createOpinions(match, () => trying || show(at), signal);
  const autoplay = createAutoplay(playOn, signal);
  let [game, at, trying] = [1, 0, false];
  let addressTimer = 0;
  /** The `seq` of each mistake whose answer the viewer has found or asked for. @type {Set<number>} */
  const answered = new Set();

  const options = games.map((_, index) => h("option", {}, t.gameNumber(index + 1)));
  const picker = /** @type {HTMLSelectElement} */ (
    h("select", { "aria-label": t.game, onchange: () => open(picker.selectedIndex + 1) }, ...options)
  );
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", "aria-label": t.move, oninput: () => goTo(slider.valueAsNumber) })
  );
  const words = h("p", { role: "status" });
  const jump = button(t.nextMistake, () => goTo(nextMistake()));
  const retry = button(t.tryAgain, () => (trying ? show(at) : tryAgain(neutral(t.yourTry))));
  const reveal = iconButton("bulb", t.showAnswer, showAnswer);
  const again = playAgainButton(match, events, () => game);
  const graph = h("div");
  const aside = h(
    "section.coach.review",
    { "aria-label": t.review },
    h("div.coach-head", {}, picker, jump, autoplay.element),
    scrolling(t.review, words),
  );
  const table = createTable({ title: t.review, corner: backLink(matchLink(match)), aside, onMove }, signal);

  const frames = () => games[game - 1];
  const decisionAt = (/** @type {number} */ place) =>
    opinions.decisions(game).find(({ seq }) => seq === frames()[place].seq);

  /** @param {Decision | undefined} decision */
  const isUnanswered = (decision) => Boolean(decision?.mistake && !answered.has(decision.seq));

  function nextMistake() {
    const places = [...frames().keys()].filter((place) => decisionAt(place)?.mistake);
    return places.find((place) => place > at) ?? places[0] ?? -1;
  }

  /** @param {Opinion} opinion */
  function say({ text, tone }) {
    write(words, text);
    aside.dataset.tone = tone;
    write(retry, trying ? t.backToGame : t.tryAgain);
    reveal.hidden = !isUnanswered(decisionAt(at));
  }

  /** @param {number} place */
  function opinionAt(place) {
    const decision = decisionAt(place);
    if (decision) return isUnanswered(decision) ? riddle(decision) : verdict(decision);
    return place === frames().length - 1
      ? opinions.conclusion(frames()[place].match)
      : opinions.summary(game);
  }

  /** @param {number} place */
  function show(place) {
    at = Math.max(0, Math.min(place, frames().length - 1));
    trying = false;
    const [frame, decision, opinion] = [frames()[at], decisionAt(at), opinionAt(at)];
    table.render(frame.match, { marks: opinion.marks, hands: frame.hands });
    say(opinion);
    // A phone has room only for the first clause. The table shows the rest, and the slider says all of it.
    write(table.status, frame.caption.replace(/; .*/, "."));
    slider.max = String(frames().length - 1);
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", frame.caption);
    jump.hidden = nextMistake() < 0;
    retry.hidden = !decision?.mistake;
    again.hidden = !retry.hidden;
    drawGraph();
    clearTimeout(addressTimer);
    addressTimer = setTimeout(keepPlace, ADDRESS_DELAY_MS);
  }

  function drawGraph() {
    const [review, side] = [opinions.reviewOf(game), ownSeat(match)?.side ?? 0];
    fill(
      graph,
      review && chanceGraph(chancePoints(frames(), review.decisions, side, review.deal_chances?.[side])),
    );
  }

  /** Puts the game and the move in the address, so that a reload comes back to them. */
  function keepPlace() {
    if (!signal.aborted && location.hash.startsWith(`#/review/${id}`))
      showAddress(`${reviewLink(match, game)}${at ? `/${at}` : ""}`);
  }

  /** Takes a step that the viewer has asked for. @param {number} place */
  function goTo(place) {
    autoplay.stop();
    show(place);
  }

  /** Takes one step of autoplay, which stops at a mistake and at the end. */
  function playOn() {
    const last = frames().length - 1;
    show(at === last ? 0 : at + 1);
    return at < last && !decisionAt(at)?.mistake;
  }

  function showAnswer() {
    answered.add(frames()[at].seq);
    show(at);
    retry.focus();
  }

  /** The position as the viewer had it, with the other hands closed again. @param {Opinion} opinion */
  function tryAgain(opinion) {
    const { before } = frames()[at];
    const legal_moves = decisionAt(at)?.moves.map(({ move }) => move) ?? [];
    trying = true;
    table.render({ ...before, you: before.you && { ...before.you, legal_moves } }, { marks: opinion.marks });
    say(opinion);
  }

  /** @param {Move} move */
  function onMove(move) {
    const decision = trying && decisionAt(at);
    if (!decision) return;
    const opinion = verdictOnTry(decision, move);
    if (opinion?.tone === "praise") answered.add(decision.seq);
    if (opinion) tryAgain(opinion);
    else shake(table.element.querySelector(`[data-move="${move}"]`));
  }

  /** @param {number} chosen */
  function open(chosen, place = 0) {
    game = chosen;
    picker.selectedIndex = game - 1;
    opinions.ask(game);
    goTo(place);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !trying && target !== slider && target !== picker) goTo(at + step);
  }

  const earlier = iconButton("back", t.previousMove, () => goTo(at - 1));
  const later = iconButton("next", t.nextMove, () => goTo(at + 1));
  fill(table.actions, h("div.stepper", {}, earlier, h("div.timeline", {}, graph, slider), later));
  fill(table.tools, retry, reveal, again);
  table.status.setAttribute("role", "status");
  table.element.classList.add("reviewing");
  addEventListener("keydown", onKey, { signal });
  open(games[Number(number) - 1] ? Number(number) : 1, Number(move));
  return table.element;
}
