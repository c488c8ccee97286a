// The tutorial's list of steps.

import * as api from "../api/calls.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/language.js";
import { link, page } from "../ui/controls.js";
import { h, spoken } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { tutorialRulesPanel } from "./local-game.js";

const finishedSteps = () => new Set(recall("lesson")?.split(",").map(Number));

/** @param {number} number */
export const finishStep = (number) => remember("lesson", [...finishedSteps().add(number)].join());

/** @type {ScreenMaker} */
export async function tutorialScreen() {
  const [{ steps }, whichRules] = await Promise.all([api.tutorial(), tutorialRulesPanel()]);
  const finished = finishedSteps();
  const next = steps.find(({ number }) => !finished.has(number))?.number ?? 1;
  const rows = steps.map(({ number, title }) => {
    const done = finished.has(number);
    const badge = h("span.step", { "data-done": done }, done ? icon("check") : String(number));
    const words = h("b.words", {}, title, done && spoken(t.done));
    return h("li", {}, h("a.row", { href: `#/tutorial/${number}` }, badge, words, icon("next")));
  });
  return page(
    t.tiles.tutorial[0],
    h("p.muted", {}, t.tutorialIntro),
    whichRules,
    link(next > 1 ? t.carryOn : t.begin, `#/tutorial/${next}`, "primary"),
    h("ol.rows", {}, ...rows),
  );
}
