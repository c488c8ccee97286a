// What is said to someone whose country plays a sister game, and not Șeptică.

import { Problem } from "../api/http.js";
import { DEFAULT_PRESET, differences, localPreset, presetRules, ruleBook } from "../api/rules.js";
import { deck } from "../settings.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/language.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @param {RuleBook} book */
const gameName = (book) => book.presets.find(({ id }) => id === localPreset())?.name ?? "";

/** Says on the first screen which rules and cards were chosen for the visitor, until they close it. */
export function welcomePanel() {
  if (localPreset() === DEFAULT_PRESET || recall("welcomed")) return null;
  const panel = h("section.panel.welcome", { hidden: true });
  function close() {
    remember("welcomed", "yes");
    panel.remove();
  }
  ruleBook().then(
    (book) => {
      const sentences = [t.localRules(gameName(book)), deck() === "german" && t.localDeck, t.tutorialRules];
      fill(panel, h("p", {}, sentences.filter(Boolean).join(" ")), iconButton("close", t.close, close));
      panel.hidden = false;
    },
    (error) => {
      if (!(error instanceof Problem)) throw error;
    },
  );
  return panel;
}

/** Says that the tutorial teaches Șeptică, and lists where the visitor's own game differs. */
export async function tutorialRulesPanel() {
  if (localPreset() === DEFAULT_PRESET) return null;
  const book = await ruleBook();
  const changed = differences(book, { players: 2, rules: presetRules(book, localPreset(), 2) });
  return h(
    "section.panel.house",
    {},
    h("p", {}, `${t.tutorialRules} ${t.howGameDiffers(gameName(book))}`),
    h("ul.differences", {}, ...changed.map(({ value }) => h("li", {}, value.meaning))),
  );
}
