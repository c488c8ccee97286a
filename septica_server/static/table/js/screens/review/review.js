// Stepping through a match with all hands open, and with the expert's opinion of the viewer's decisions.

import * as api from "../../api/calls.js";
import { Problem } from "../../api/http.js";
import { matchLink } from "../../navigation.js";
import { shake } from "../../table/motion.js";
import { createTable } from "../../table/table.js";
import { t } from "../../text/language.js";
import { backLink, button, iconButton } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";
import { playAgainButton } from "./again.js";
import { framesByGame } from "./frames.js";
import { createOpinions, verdict, verdictOnTry } from "./opinions.js";

/** @import { Opinion } from "./opinions.js" */

/** @param {string} id */
async function wholeLog(id) {
  let update = await api.events(id, 0);
  const events = [...update.events];
  while (update.more) {
    update = await api.events(id, update.match.seq);
    events.push(...update.events);
  }
  return { events, match: /** @type {Dealt} */ (update.match) };
}

/** @type {ScreenMaker} */
export async function reviewScreen(argument, signal) {
  const [id, number = "1"] = argument.split("/");
  const { events, match } = await wholeLog(id);
  const games = framesByGame(match, events);
  if (!games.length) throw new Problem(409, "match_not_finished", t.nothingToReview);
  const opinions = createOpinions(match, () => trying || show(at), signal);
  let [game, at, trying] = [1, 0, false];

  const options = games.map((_, index) => h("option", {}, t.gameNumber(index + 1)));
  const picker = /** @type {HTMLSelectElement} */ (
    h("select", { "aria-label": t.game, onchange: () => open(picker.selectedIndex + 1) }, ...options)
  );
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", "aria-label": t.move, oninput: () => show(slider.valueAsNumber) })
  );
  const words = h("p", { role: "status" });
  const jump = button(t.nextMistake, () => show(nextMistake()));
  const retry = button(t.tryAgain, () =>
    trying ? show(at) : tryAgain({ text: t.yourTry, tone: "", marks: {} }),
  );
  const aside = h(
    "section.coach.review",
    { "aria-label": t.review },
    h("div.coach-head", {}, picker, jump),
    words,
  );
  const table = createTable({ title: t.review, corner: backLink(matchLink(match)), aside, onMove }, signal);

  const frames = () => games[game - 1];
  const decisionAt = (/** @type {number} */ place) =>
    opinions.decisions(game).find(({ seq }) => seq === frames()[place].seq);

  function nextMistake() {
    const places = [...frames().keys()].filter((place) => decisionAt(place)?.mistake);
    return places.find((place) => place > at) ?? places[0] ?? -1;
  }

  /** @param {Opinion} opinion */
  function say({ text, tone }) {
    write(words, text);
    aside.dataset.tone = tone;
    write(retry, trying ? t.backToGame : t.tryAgain);
  }

  /** @param {number} place */
  function show(place) {
    at = Math.max(0, Math.min(place, frames().length - 1));
    trying = false;
    const [frame, decision] = [frames()[at], decisionAt(at)];
    const opinion = decision ? verdict(decision) : opinions.summary(game);
    table.render(frame.match, { marks: opinion.marks, hands: frame.hands });
    say(opinion);
    // A phone has room only for the first clause. The table shows the rest, and the slider says all of it.
    write(table.status, frame.caption.replace(/; .*/, "."));
    slider.max = String(frames().length - 1);
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", frame.caption);
    jump.hidden = nextMistake() < 0;
    retry.hidden = !decision?.mistake;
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
    if (opinion) tryAgain(opinion);
    else shake(table.element.querySelector(`[data-move="${move}"]`));
  }

  /** @param {number} chosen */
  function open(chosen) {
    game = chosen;
    picker.selectedIndex = game - 1;
    opinions.ask(game);
    show(0);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !trying && target !== slider && target !== picker) show(at + step);
  }

  const earlier = iconButton("back", t.previousMove, () => show(at - 1));
  const later = iconButton("next", t.nextMove, () => show(at + 1));
  fill(table.actions, h("div.stepper", {}, earlier, slider, later));
  const again = playAgainButton(match, events, () => game);
  fill(table.tools, retry, again);
  table.status.setAttribute("role", "status");
  table.element.classList.add("reviewing");
  addEventListener("keydown", onKey, { signal });
  open(games[Number(number) - 1] ? Number(number) : 1);
  return table.element;
}
