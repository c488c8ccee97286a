// What the set-up screens share.

import { matchLink, redirect } from "../../navigation.js";
import { lengthName } from "../../table/terms.js";
import { t } from "../../text/language.js";
import { guarded } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { keptChoice } from "../../ui/fields.js";

const TARGETS = [2, 3, 10];

/** @param {string} screen Each screen remembers its own. @param {(players: number) => void} [onChange] */
export const playersChoice = (screen, onChange) =>
  keptChoice(
    `setup.${screen}.players`,
    t.players,
    [2, 3, 4, 5, 6].map((count) => [count, String(count), t.tableSizes[count]]),
    2,
    onChange,
  );

/** The size and the length, whose names depend on the size. @param {string} screen */
export function tableFields(screen) {
  const lengths = (/** @type {number} */ players) =>
    keptChoice(
      `setup.${screen}.target`,
      t.length,
      TARGETS.map((target) => [target, lengthName(target, [2, 4].includes(players) ? 2 : players)]),
      2,
    );
  const players = playersChoice(screen, (count) => {
    const { element } = target;
    target = lengths(count);
    element.replaceWith(target.element);
  });
  let target = lengths(players.value);
  const element = h("div.stack", {}, players.element, target.element);
  return { element, settings: () => ({ players: players.value, target: target.value }) };
}

/** @param {string} label @param {{element: HTMLElement}[]} fields @param {() => Promise<Match>} create */
export function form(label, fields, create) {
  const onsubmit = guarded(async () => redirect(matchLink(await create())));
  const submit = h("button.button.primary.large", {}, label);
  return h("form.panel.stack", { onsubmit }, ...fields.map((field) => field.element), submit);
}
