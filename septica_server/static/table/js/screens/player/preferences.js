// The controls for the language, the pace, the sound and notifications.

import { refresh } from "../../navigation.js";
import {
  canNotify,
  notificationsAreOn,
  renewNotifications,
  turnNotificationsOff,
  turnNotificationsOn,
} from "../../notifications.js";
import { soundIsOn, switchSound } from "../../settings.js";
import { sound } from "../../table/sound.js";
import { language, setLanguage, t } from "../../text/language.js";
import { report } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { keptChoice, toggle } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";

export function languageSwitch() {
  const other = language === "ro" ? "en" : "ro";
  const onclick = () => {
    setLanguage(other);
    renewNotifications();
    refresh();
  };
  return h("button.pill", { lang: other, onclick }, icon("globe"), { en: "English", ro: "Română" }[other]);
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
  return serverSwitch(t.notifications, notificationsAreOn(), (on) =>
    on ? turnNotificationsOn() : turnNotificationsOff(),
  );
}
