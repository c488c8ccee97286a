// One step of the tutorial, played at the real table.

import * as api from "../api/calls.js";
import { createDirector } from "../table/director.js";
import { shake } from "../table/motion.js";
import { createTable } from "../table/table.js";
import { t } from "../text/language.js";
import { backLink, link, report } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { finishStep } from "./tutorial.js";

/** Once the step is over the deal goes no further, so nobody is shown on turn. @param {Lesson} lesson */
function tableOf({ match, done }) {
  const ended = { ...match, turn: null, you: match.you && { ...match.you, legal_moves: [] } };
  return /** @type {Dealt} */ (done ? ended : match);
}

/** @type {ScreenMaker} */
export async function lessonScreen(argument, signal) {
  const number = Number(argument);
  let [lesson, { steps }] = await Promise.all([api.lesson(number, []), api.tutorial()]);
  let busy = false;
  const words = h("p", { role: "status", tabindex: 0 });
  const head = h(
    "div.coach-head",
    {},
    h("h2", {}, lesson.title),
    h("span.eyebrow", {}, `${number}/${steps.length}`),
  );
  const aside = h("section.coach", { "aria-label": t.tiles.tutorial[0] }, head, words);
  const table = createTable({ title: lesson.title, corner: backLink("#/tutorial"), aside, onMove }, signal);
  const director = createDirector(table, tableOf(lesson), onSettled, signal);

  /** @param {string} move */
  async function onMove(move) {
    if (busy || lesson.done) return;
    busy = true;
    const answer = await api.lesson(number, [...lesson.moves, move]).catch(report);
    if (answer && answer.moves.length > lesson.moves.length) {
      const events = answer.events.filter(({ seq }) => seq > lesson.match.seq);
      lesson = answer;
      director.push({ events, match: tableOf(lesson) });
      return;
    }
    busy = false;
    table.remark(answer?.feedback ?? null, "warning");
    shake(table.element.querySelector(`[data-move="${move}"]`));
  }

  function onSettled() {
    busy = false;
    write(words, lesson.feedback ?? lesson.text);
    if (!lesson.done) return;
    finishStep(number);
    aside.dataset.tone = "praise";
    const onward =
      number < steps.length
        ? link(t.nextStep, `#/tutorial/${number + 1}`, "primary")
        : link(t.playForReal, "#/computer", "primary");
    fill(table.tools, onward);
    onward.focus();
  }

  director.settle();
  return table.element;
}
