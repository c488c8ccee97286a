// One step of the tutorial, played at the real table.

import * as api from "../api/calls.js";
import { createDirector } from "../table/director.js";
import { trickLine } from "../table/ending.js";
import { shake } from "../table/motion.js";
import { createTable } from "../table/table.js";
import { t } from "../text/language.js";
import { backLink, link, report } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { scrolling } from "../ui/scrolling.js";
import { finishStep } from "./tutorial.js";

/** Returns the last move that ended a trick. @param {MatchEvent[]} events */
const lastCollection = (events) =>
  events.filter((event) => event.type === "move_made").findLast(({ trick }) => trick !== null);

/** Once the step is over the deal goes no further: nobody is on turn, and the last trick stays on the table,
 * because the tutor speaks of it. @param {Lesson} lesson @returns {Dealt} */
function tableOf({ match, done, events }) {
  const { game, you } = /** @type {Dealt} */ (match);
  if (!done) return { ...match, game };
  const last = !game.trick.cards.length && game.tricks.length > 0 && lastCollection(events)?.trick;
  const kept = last ? { ...game, trick: last, tricks: game.tricks.slice(0, -1) } : game;
  return { ...match, game: kept, turn: null, you: you && { ...you, legal_moves: [] } };
}

/** @type {ScreenMaker} */
export async function lessonScreen(argument, signal) {
  const number = Number(argument);
  let [lesson, { steps }] = await Promise.all([api.lesson(number, []), api.tutorial()]);
  let busy = false;
  /** The trick that was collected since the tutor last spoke. @type {Trick | null} */
  let swept = null;
  const recap = h("p.recap");
  const words = h("p", { role: "status" });
  const head = h(
    "div.coach-head",
    {},
    h("h2", {}, lesson.title),
    h("span.eyebrow", {}, `${number}/${steps.length}`),
  );
  const aside = h(
    "section.coach",
    { "aria-label": t.tiles.tutorial[0] },
    head,
    scrolling(lesson.title, words, recap),
  );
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
      const match = tableOf(lesson);
      const collection = lastCollection(events);
      const staysOnTable = collection?.trick?.cards[0] === match.game.trick.cards[0];
      swept = (!staysOnTable && collection?.trick) || null;
      // A move without its `trick` is shown without the cards being collected.
      if (collection && staysOnTable && collection === events.at(-1))
        events.splice(-1, 1, { ...collection, trick: null });
      director.push({ events, match });
      return;
    }
    busy = false;
    table.remark(answer?.feedback ?? null, "warning");
    shake(table.element.querySelector(`[data-move="${move}"]`));
  }

  function onSettled() {
    busy = false;
    write(words, lesson.feedback ?? lesson.text);
    fill(recap, swept && trickLine(lesson.match, swept));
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
