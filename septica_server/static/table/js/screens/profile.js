// The guest's name, and the settings.

import { deleteGuest, me, rename } from "../api/guest.js";
import { refresh } from "../navigation.js";
import { recall, remember } from "../storage.js";
import { language, setLanguage, t } from "../text/language.js";
import { button, confirmFirst, guarded, sheet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { choice, textField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";

export function languageSwitch() {
  const other = language === "ro" ? "en" : "ro";
  const onclick = () => {
    setLanguage(other);
    refresh();
  };
  return h("button.pill", { lang: other, onclick }, icon("globe"), { en: "English", ro: "Română" }[other]);
}

export function paceChoice() {
  /** @type {[string, string][]} */
  const paces = Object.entries(t.paces);
  return choice(t.pace, paces, recall("pace") ?? "calm", (pace) => remember("pace", pace)).element;
}

/** @param {Me | null} guest */
export function nameField(guest) {
  const { element, input } = textField(t.yourName, {
    value: guest?.name,
    maxlength: 40,
    autocomplete: "nickname",
    onfocus: () => input.select(),
  });
  async function save() {
    const name = input.value.trim();
    if (name && name !== guest?.name) await rename(name);
  }
  return { element, save };
}

export async function profileSheet() {
  const guest = await me();
  const name = nameField(guest);
  const onsubmit = guarded(() => name.save().then(refresh));
  const erase = () => confirmFirst(t.deleteGuest, t.deleteExplained, () => deleteGuest().then(refresh));
  sheet(
    t.profile,
    h("form.inline", { onsubmit }, name.element, h("button.button.primary", {}, t.save)),
    h("p.muted", {}, guest ? t.stats(guest.stats.matches, guest.stats.wins) : t.noAccount),
    paceChoice(),
    guest && button(t.deleteGuest, erase, "danger"),
  );
}
