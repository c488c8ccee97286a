// Setting up a match: against the computer, or for friends.

import * as api from "../api/calls.js";
import { me } from "../api/guest.js";
import { go, matchLink, redirect } from "../navigation.js";
import { language, t } from "../text/language.js";
import { guarded, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { choice, textField } from "../ui/fields.js";
import { nameField } from "./profile.js";

export const playersChoice = () =>
  choice(
    t.players,
    [2, 3, 4, 5, 6].map((count) => [count, String(count), t.tableSizes[count]]),
    2,
  );

const targetChoice = () =>
  choice(
    t.length,
    [2, 3, 10].map((target) => [target, t.targets[target]]),
    2,
  );

/** @param {string} legend @param {Named[]} options @param {string} value */
const botChoice = (legend, options, value) =>
  choice(
    legend,
    options.map(({ id, name, description }) => [id, name[language], description[language]]),
    value,
  );

/** @param {string} label @param {{element: HTMLElement}[]} fields @param {() => Promise<Match>} create */
function form(label, fields, create) {
  const onsubmit = guarded(async () => redirect(matchLink(await create())));
  const submit = h("button.button.primary.large", {}, label);
  return h("form.panel.stack", { onsubmit }, ...fields.map((field) => field.element), submit);
}

/** @type {ScreenMaker} */
export async function computerScreen() {
  const { levels, styles } = await api.bots();
  const [players, target] = [playersChoice(), targetChoice()];
  const [level, style] = [botChoice(t.level, levels, "medium"), botChoice(t.style, styles, "balanced")];
  const create = () => {
    const bots = Array(players.value - 1).fill({ level: level.value, style: style.value });
    return api.createMatch({ players: players.value, target: target.value, bots });
  };
  return page(t.tiles.computer[0], form(t.play, [players, target, level, style], create));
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
  const [players, target] = [playersChoice(), targetChoice()];
  const clock = choice(
    t.turnTime,
    [30, 60, 300, null].map((time) => [time, time ? t.duration(time) : t.noClock]),
    60,
  );
  const visibility = choice(t.visibility, Object.entries(t.visibilities), "private");
  const create = async () => {
    await name.save();
    const rules = { players: players.value, target: target.value, turn_seconds: clock.value };
    return api.createMatch({ ...rules, visibility: visibility.value });
  };
  return page(
    t.tiles.friends[0],
    form(t.openTable, [name, players, target, clock, visibility], create),
    codeForm(),
  );
}
