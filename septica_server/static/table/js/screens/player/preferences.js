// The controls for the language, the deck, the pace, the sound and notifications.

import { ping } from "../../api/calls.js";
import { decks } from "../../cards/names.js";
import { refresh } from "../../navigation.js";
import {
  canNotify,
  checkNotifications,
  notificationsAreOn,
  renewNotifications,
  turnNotificationsOff,
  turnNotificationsOn,
} from "../../notifications.js";
import { chooseDeck, deck, soundIsOn, switchSound } from "../../settings.js";
import { sound } from "../../table/sound.js";
import { language, languages, setLanguage, t } from "../../text/language.js";
import { button, report, sheet, toast } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { choice, keptChoice, toggle } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";

/** @param {Language} chosen */
async function switchLanguage(chosen) {
  if (!(await setLanguage(chosen))) return toast(t.unreachable);
  renewNotifications();
  refresh();
}

function languageSheet() {
  const buttons = Object.entries(languages).map(([code, name]) => {
    const element = button(name, () => switchLanguage(code), code === language ? "primary" : "plain");
    element.lang = code;
    element.setAttribute("aria-current", String(code === language));
    return element;
  });
  sheet(t.language, ...buttons);
}

/** Shows the current language, and opens the list of them all. */
export function languageSwitch() {
  const name = languages[language];
  if (!name) return null;
  return h(
    "button.pill.language",
    { "aria-haspopup": "dialog", onclick: languageSheet },
    icon("globe"),
    name,
  );
}

export function deckChoice() {
  /** @type {[string, string][]} */
  const options = decks().map((each) => [each.deck, each.name]);
  const { element } = choice(t.cardDeck, options, deck(), async (chosen) => {
    try {
      // The screen is built again for the new deck. Without the server, an error would take its place.
      await ping();
      chooseDeck(chosen);
      refresh();
    } catch (error) {
      element.querySelectorAll("input")[options.findIndex(([name]) => name === deck())].checked = true;
      report(error);
    }
  });
  return element;
}

export const paceChoice = () => keptChoice("pace", t.pace, Object.entries(t.paces), "calm").element;

export const soundSwitch = () =>
  toggle(t.sound, soundIsOn(), (on) => {
    switchSound(on);
    sound("turn");
  }).element;

/** A switch that takes time and can be refused, in which case it springs back.
 * @param {string} label @param {boolean} on @param {(on: boolean) => Promise<unknown>} change */
export function serverSwitch(label, on, change) {
  const { element, input } = toggle(label, on, async (wanted) => {
    try {
      await change(wanted);
    } catch (error) {
      input.checked = !wanted;
      report(error);
    }
  });
  return element;
}

export function notificationSwitch() {
  if (!canNotify()) return h("p.muted", {}, t.cannotNotify);
  const element = serverSwitch(t.notifications, notificationsAreOn(), (on) =>
    on ? turnNotificationsOn() : turnNotificationsOff(),
  );
  const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  addEventListener("notificationsoff", () => Object.assign(input, { checked: false }));
  checkNotifications();
  return element;
}
