// The size, the rules and the length of a new table. Each depends on the others, so they are drawn together.

import { localPreset, presetRules, ruleBook, tableOf } from "../../api/rules.js";
import { recall, remember } from "../../storage.js";
import { lengthName } from "../../table/terms.js";
import { t } from "../../text/language.js";
import { fill, h } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";

const USUAL_TARGETS = [2, 3, 10];

/** @typedef {{players: number, target: number, rules: Record<string, string>}} Settings */
/** @typedef {Record<number, string>} SizeNames What each number of players is called. */

/** The values that a rule can have at this size. @param {RuleBook} book @param {RuleBook["rules"][number]} rule
 * @param {number} players */
const valuesOf = (book, { id, values }, players) =>
  values.filter(
    ({ value }) => id !== "sides" || tableOf(book, players).possible_sides.includes(Number(value)),
  );

/** What was chosen last, as far as the server still offers it. @param {RuleBook} book @param {string | null} kept
 * @returns {Settings} */
function restored(book, kept) {
  const last = new URLSearchParams(kept ?? "");
  const { players } = tableOf(book, Number(last.get("players")));
  const target = book.targets.find((one) => String(one) === last.get("target")) ?? USUAL_TARGETS[0];
  const rules = presetRules(book, localPreset(), players);
  for (const rule of book.rules) {
    const known = valuesOf(book, rule, players).find(({ value }) => value === last.get(rule.id));
    if (known) rules[rule.id] = known.value;
  }
  return { players, target, rules };
}

/** @param {RuleBook} book @param {Settings} settings @param {(change: Partial<Settings>) => void} change
 * @param {SizeNames} [sizes] */
function mainChoices(book, { players, target, rules }, change, sizes) {
  const { sides } = rules;
  const follows = (/** @type {string} */ id) =>
    Object.entries({ ...presetRules(book, id, players), sides }).every(
      ([rule, value]) => rules[rule] === value,
    );
  const targets = book.targets.filter((one) => one === target || USUAL_TARGETS.includes(one));
  return [
    choice(
      t.players,
      book.tables.map((table) => [
        table.players,
        sizes?.[table.players] ?? String(table.players),
        t.lineUp(players, Number(sides)),
      ]),
      players,
      (count) => change({ players: count, rules: { ...rules, sides: String(tableOf(book, count).sides) } }),
    ),
    choice(
      t.rules,
      book.presets.map(({ id, name, meaning }) => [id, name, meaning]),
      book.presets.find(({ id }) => follows(id))?.id ?? "",
      (id) => change({ rules: { ...presetRules(book, id, players), sides } }),
    ),
    choice(
      t.length,
      targets.map((one) => [one, lengthName(one, Number(sides), rules.stakes === "true")]),
      target,
      (one) => change({ target: one }),
    ),
  ];
}

/** @param {RuleBook} book @param {Settings} settings @param {(change: Partial<Settings>) => void} change */
function furtherChoices(book, { players, target, rules }, change) {
  const open = book.rules.filter((rule) => valuesOf(book, rule, players).length > 1);
  const targets = book.targets.map((one) => /** @type {[number, string]} */ ([one, String(one)]));
  return [
    ...open.map((rule) =>
      choice(
        rule.name,
        valuesOf(book, rule, players).map(({ value, name, meaning }) => [value, name, meaning]),
        rules[rule.id],
        (value) => change({ rules: { ...rules, [rule.id]: value } }),
      ),
    ),
    choice(t.winsNeeded, targets, target, (one) => change({ target: one })),
  ];
}

/** @param {RuleBook} book @param {SizeNames} sizes @returns {RuleBook} */
function forTwoSides(book, sizes) {
  const tables = book.tables.filter(({ players }) => players in sizes);
  return { ...book, tables: tables.map((table) => ({ ...table, sides: 2, possible_sides: [2] })) };
}

/** @param {string} screen Each screen remembers its own.
 * @param {SizeNames} [sizes] Offers only these sizes, each with two sides. */
export async function tableFields(screen, sizes) {
  const book = sizes ? forTwoSides(await ruleBook(), sizes) : await ruleBook();
  let settings = restored(book, recall(`setup.${screen}.table`));
  const [main, further] = [h("div.stack"), h("div.stack")];
  const element = h("div.stack", {}, main, h("details", {}, h("summary", {}, t.moreRules), further));

  function render() {
    fill(main, ...mainChoices(book, settings, change, sizes).map((field) => field.element));
    fill(further, ...furtherChoices(book, settings, change).map((field) => field.element));
  }

  /** @param {Partial<Settings>} changed */
  function change(changed) {
    settings = { ...settings, ...changed };
    const { players, target, rules } = settings;
    const kept = new URLSearchParams({ players: String(players), target: String(target), ...rules });
    remember(`setup.${screen}.table`, String(kept));
    const groups = () => [...element.querySelectorAll("fieldset")];
    const focused = groups().findIndex((group) => group.contains(document.activeElement));
    render();
    groups()
      [focused]?.querySelector(/** @type {"input"} */ ("input:checked"))
      ?.focus({ preventScroll: true });
  }

  render();
  return { element, settings: () => settings };
}
