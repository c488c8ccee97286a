// Setting up a match: against the computer, or for friends.

import * as api from "../api/calls.js";
import { me } from "../api/guest.js";
import { go, matchLink, redirect } from "../navigation.js";
import { lengthName } from "../table/terms.js";
import { language, t } from "../text/language.js";
import { guarded, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keptChoice, textField } from "../ui/fields.js";
import { nameField } from "./player/profile.js";

const CLOCKS = [30, 60, 300, 3600, 86400];
const TARGETS = [2, 3, 10];
const MIXED = "mixed";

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
function tableFields(screen) {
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

/** @param {Named[]} named @returns {import("../ui/fields.js").Option<string>[]} */
const optionsOf = (named) =>
  named.map(({ id, name, description }) => [id, name[language], description[language]]);

/** @template T @param {T[]} items */
const shuffled = (items) =>
  items
    .map((item) => ({ item, lot: Math.random() }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ item }) => item);

/** @param {string} label @param {{element: HTMLElement}[]} fields @param {() => Promise<Match>} create */
function form(label, fields, create) {
  const onsubmit = guarded(async () => redirect(matchLink(await create())));
  const submit = h("button.button.primary.large", {}, label);
  return h("form.panel.stack", { onsubmit }, ...fields.map((field) => field.element), submit);
}

/** @type {ScreenMaker} */
export async function computerScreen() {
  const { levels, styles } = await api.bots();
  const table = tableFields("computer");
  const level = keptChoice("setup.level", t.level, optionsOf(levels), "medium");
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

function codeForm() {
  const { element, input } = textField(t.haveCode, {
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  // People paste the whole link as often as the code.
  const onsubmit = guarded(() => go(`#/join/${input.value.replace(/^.*\/join\/|[^a-z\d]/gi, "") || "-"}`));
  return h("form.panel.inline", { onsubmit }, element, h("button.button.plain", {}, t.enter));
}

/** @type {ScreenMaker} */
export async function friendsScreen() {
  const name = nameField(await me());
  const table = tableFields("friends");
  // There is always a clock: without one, a person who walks away holds the others up for a week.
  const clock = keptChoice(
    "setup.clock",
    t.turnTime,
    CLOCKS.map((seconds) => [seconds, t.clock(seconds)]),
    60,
  );
  const visibility = keptChoice("setup.visibility", t.visibility, Object.entries(t.visibilities), "private");
  const create = async () => {
    await name.save();
    return api.createMatch({ ...table.settings(), turn_seconds: clock.value, visibility: visibility.value });
  };
  return page(t.tiles.friends[0], form(t.openTable, [name, table, clock, visibility], create), codeForm());
}
