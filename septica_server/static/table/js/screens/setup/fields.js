// What the set-up screens share.

import { matchLink, redirect } from "../../navigation.js";
import { t } from "../../text/language.js";
import { guarded } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { keptChoice } from "../../ui/fields.js";

/** @param {string} screen Each screen remembers its own. @param {(players: number) => void} [onChange] */
export const playersChoice = (screen, onChange) =>
  keptChoice(
    `setup.${screen}.players`,
    t.players,
    [2, 3, 4, 5, 6].map((count) => [count, String(count)]),
    2,
    onChange,
  );

/** @param {string} label @param {{element: HTMLElement}[]} fields @param {() => Promise<Match>} create */
export function form(label, fields, create) {
  const onsubmit = guarded(async () => redirect(matchLink(await create())));
  const submit = h("button.button.primary.large", {}, label);
  return h("form.panel.stack", { onsubmit }, ...fields.map((field) => field.element), submit);
}
