// How a table differs from the usual game, in the server's words.

import { Problem } from "../api/http.js";
import { DEFAULT_PRESET, differences, ruleBook } from "../api/rules.js";
import { t } from "../text/language.js";
import { guarded, sheet } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @typedef {{players: number, rules: Match["rules"]}} Ruled A match, or the matches of a tournament. */

/** The rules that change what is counted, which a player needs in sight. */
const SCORING = ["last_trick", "stakes"];

/** @param {Ruled} match */
export const hasHouseRules = (match) => match.rules.preset !== DEFAULT_PRESET;

/** @param {RuleBook} book @param {Ruled} match */
const gameName = (book, match) =>
  book.presets.find(({ id }) => id === match.rules.preset)?.name ?? t.houseRules;

/** @param {RuleBook} book @param {Ruled} match */
const differenceList = (book, match) =>
  h("ul.differences", {}, ...differences(book, match).map(({ value }) => h("li", {}, value.meaning)));

/** Nothing for a table with the usual rules. @param {Ruled} match */
export async function houseRulesPanel(match) {
  if (!hasHouseRules(match)) return null;
  const book = await ruleBook();
  const heading = h("h2", {}, gameName(book, match));
  return h("section.panel.house", {}, heading, h("p.muted", {}, t.howItDiffers), differenceList(book, match));
}

/** Fills `element` once the book is here; a table goes on without it.
 * @param {HTMLElement} element @param {Match} match @param {(book: RuleBook) => Child} content */
function fillLater(element, match, content) {
  if (!hasHouseRules(match)) return null;
  ruleBook().then(
    (book) => fill(element, content(book)),
    (error) => {
      if (!(error instanceof Problem)) throw error;
    },
  );
  return element;
}

/** @param {Match} match */
export const gameLabel = (match) =>
  fillLater(h("span.variant", {}, t.houseRules), match, (book) => gameName(book, match));

/** A line that stays over the table, and opens the rest. @param {Match} match */
export function houseRulesLine(match) {
  async function open() {
    const book = await ruleBook();
    sheet(gameName(book, match), h("p.muted", {}, t.howItDiffers), differenceList(book, match));
  }
  return fillLater(h("button.terms", { onclick: guarded(open) }, t.houseRules), match, (book) => {
    const scoring = differences(book, match).filter(({ rule }) => SCORING.includes(rule.id));
    const parts = scoring.map(({ rule, value }) => `${rule.name}: ${value.name.toLowerCase()}`);
    return [gameName(book, match), ...parts].join(" · ");
  });
}
