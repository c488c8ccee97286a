// What the server says of the rules. The browser knows none of its own.

import { CUSTOMS } from "../text/customs.js";
import { language } from "../text/language.js";
import { get } from "./calls.js";

export const DEFAULT_PRESET = "septica";

/** The preset that new tables start from: the one that speakers of the current language usually play. */
export const localPreset = () => CUSTOMS[language]?.preset ?? DEFAULT_PRESET;

/** @type {Map<Language, RuleBook>} */
const books = new Map();

/** @returns {Promise<RuleBook>} */
export async function ruleBook() {
  const asked = language;
  const book = books.get(asked) ?? (await get("/rules"));
  books.set(asked, book);
  return book;
}

/** @param {RuleBook} book @param {number} players */
export const tableOf = (book, players) =>
  book.tables.find((table) => table.players === players) ?? book.tables[0];

/** Values as text, which is how the book lists them and how they may be sent.
 * @param {object} rules @returns {Record<string, string>} */
export const asText = (rules) =>
  Object.fromEntries(Object.entries(rules).map(([id, value]) => [id, String(value)]));

/** @param {RuleBook} book @param {string} id @param {number} players */
export const presetRules = (book, id, players) =>
  asText({ ...book.presets.find((preset) => preset.id === id)?.rules, sides: tableOf(book, players).sides });

/** The rules in which a table departs from the usual game. @param {RuleBook} book
 * @param {{players: number, rules: object}} match */
export function differences(book, match) {
  const [usual, own] = [presetRules(book, DEFAULT_PRESET, match.players), asText(match.rules)];
  return book.rules.flatMap((rule) => {
    const value = rule.values.find(({ value }) => value === own[rule.id]);
    return value && value.value !== usual[rule.id] ? [{ rule, value }] : [];
  });
}
