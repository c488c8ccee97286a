// Stepping through a match, with the expert's opinion of each of the viewer's decisions.

import * as api from "../../api/calls.js";
import { Problem } from "../../api/http.js";
import { moveName } from "../../cards/cards.js";
import { matchLink } from "../../navigation.js";
import { createTable } from "../../table/table.js";
import { t } from "../../text/language.js";
import { backLink, button, iconButton, report } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";
import { framesByGame } from "./frames.js";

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

/** @param {Decision} decision */
function verdict({ agrees, move, win_chance, best_move, best_win_chance, reason }) {
  const own = t.percent(win_chance);
  if (agrees) return `${t.agrees(own)} ${move === best_move ? reason : ""}`;
  return `${t.disagrees(moveName(best_move), t.percent(best_win_chance), own)} ${reason}`;
}

/** @type {ScreenMaker} */
export async function reviewScreen(argument, signal) {
  const [id, number = "1"] = argument.split("/");
  const { events, match } = await wholeLog(id);
  const games = framesByGame(match, events);
  if (!games.length) throw new Problem(409, "match_not_finished", t.nothingToReview);
  /** @type {Map<number, Decision[] | "pending">} */
  const reviews = new Map();
  let [game, at] = [0, 0];

  const options = games.map((_, index) => h("option", {}, t.gameNumber(index + 1)));
  const picker = /** @type {HTMLSelectElement} */ (
    h("select", { "aria-label": t.game, onchange: () => open(picker.selectedIndex) }, ...options)
  );
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", "aria-label": t.move, oninput: () => show(slider.valueAsNumber) })
  );
  const opinion = h("p", { role: "status" });
  const jump = button(t.nextDifference, () => show(nextDifference()));
  const aside = h(
    "section.coach.review",
    { "aria-label": t.review },
    h("div.coach-head", {}, picker, jump),
    opinion,
  );
  const table = createTable({ title: t.review, corner: backLink(matchLink(match)), aside }, signal);

  function decisions() {
    const review = reviews.get(game);
    return Array.isArray(review) ? review : [];
  }

  function nextDifference() {
    const places = games[game].flatMap(({ seq }, place) =>
      decisions().some((decision) => decision.seq === seq && !decision.agrees) ? [place] : [],
    );
    return places.find((place) => place > at) ?? places[0] ?? -1;
  }

  function summary() {
    if (reviews.get(game) === "pending") return t.expertThinking;
    const agreed = decisions().filter((decision) => decision.agrees).length;
    return decisions().length ? t.agreement(agreed, decisions().length) : t.stepThrough;
  }

  /** @param {number} place */
  function show(place) {
    at = Math.max(0, Math.min(place, games[game].length - 1));
    const frame = games[game][at];
    const decision = decisions().find(({ seq }) => seq === frame.seq);
    const better = decision && !decision.agrees;
    const marks = better
      ? { [decision.best_move]: { label: t.percent(decision.best_win_chance), best: true } }
      : {};
    table.render(frame.match, { marks, hands: frame.hands });
    write(table.status, frame.caption);
    write(opinion, decision ? verdict(decision) : summary());
    aside.dataset.tone = decision ? (better ? "warning" : "praise") : "";
    slider.max = String(games[game].length - 1);
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", frame.caption);
    jump.hidden = nextDifference() < 0;
  }

  /** @param {number} index */
  async function open(index) {
    game = picker.selectedIndex = index;
    const ask = match.you && !reviews.has(index);
    if (ask) reviews.set(index, "pending");
    show(0);
    if (!ask) return;
    try {
      reviews.set(index, (await api.review(id, index + 1, () => !signal.aborted))?.decisions ?? []);
    } catch (error) {
      reviews.delete(index);
      report(error);
    }
    show(at);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && target !== slider && target !== picker) show(at + step);
  }

  const [earlier, later] = [
    iconButton("back", t.previousMove, () => show(at - 1)),
    iconButton("next", t.nextMove, () => show(at + 1)),
  ];
  fill(table.actions, h("div.stepper", {}, earlier, slider, later));
  table.status.setAttribute("role", "status");
  table.element.classList.add("reviewing");
  addEventListener("keydown", onKey, { signal });
  open(games[Number(number) - 1] ? Number(number) - 1 : 0);
  return table.element;
}
