// Setting up a match against the computer.

import * as api from "../../api/calls.js";
import { language, t } from "../../text/language.js";
import { page } from "../../ui/controls.js";
import { keptChoice } from "../../ui/fields.js";
import { form } from "./fields.js";
import { tableFields } from "./table.js";

const MIXED = "mixed";

/** @param {Record<Language, string>} wording */
const translated = (wording) => wording[language] ?? wording.en;

/** @param {Named[]} named @returns {import("../../ui/fields.js").Option<string>[]} */
const optionsOf = (named) =>
  named.map(({ id, name, description }) => [id, translated(name), translated(description)]);

/** @param {Named[]} levels */
export const levelChoice = (levels) => keptChoice("setup.level", t.level, optionsOf(levels), "medium");

/** @template T @param {T[]} items */
const shuffled = (items) =>
  items
    .map((item) => ({ item, lot: Math.random() }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ item }) => item);

/** @type {ScreenMaker} */
export async function computerScreen() {
  const [{ levels, styles }, table] = await Promise.all([api.bots(), tableFields("computer")]);
  const level = levelChoice(levels);
  const [mixed, aboutMixed] = t.mixedStyles;
  const style = keptChoice(
    "setup.style",
    t.style,
    [...optionsOf(styles), [MIXED, mixed, aboutMixed]],
    "balanced",
  );
  const create = () => {
    const settings = table.settings();
    const cast = style.value === MIXED ? shuffled(styles.map(({ id }) => id)) : [style.value];
    const bots = Array.from({ length: settings.players - 1 }, (_, index) => ({
      level: level.value,
      style: cast[index % cast.length],
    }));
    return api.createMatch({ ...settings, bots });
  };
  return page(t.tiles.computer[0], form(t.play, [table, level, style], create));
}
