// The recovery code: making one, and reminding a guest who has none.

import { confirmRecoveryCode, pendingRecoveryCode } from "../../api/devices.js";
import { me } from "../../api/guest.js";
import { retried } from "../../api/http.js";
import { isFromLink } from "../../session.js";
import { recall, remember } from "../../storage.js";
import { language, t } from "../../text/language.js";
import { button, closeSheets, confirmFirst, iconButton, link } from "../../ui/controls.js";
import { copyButton } from "../../ui/copying.js";
import { fill, h, saveFile, write } from "../../ui/dom.js";

/** @param {string} moment */
export const dayAndTime = (moment) =>
  new Date(moment).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Me | null} guest @param {() => Promise<void>} onMade */
export function recoveryPanel(guest, onMade) {
  const made = guest?.recovery_code_created_at;
  const state = h("p", { role: "status" }, made ? t.recoveryCodeMade(dayAndTime(made)) : t.noRecoveryCode);
  const place = h("div.stack", {}, button(t.makeRecoveryCode, askFirst));

  async function askFirst() {
    if (!(await me())?.recovery_code_created_at) return replace();
    confirmFirst(t.makeRecoveryCode, t.replacesRecoveryCode, replace, "primary");
  }

  /** The old code works until the new one is on the screen, so a lost answer loses nothing. */
  async function replace() {
    const { code } = await pendingRecoveryCode();
    const save = () =>
      saveFile("septica.txt", `${t.recoveryFile(`${location.origin}/#/sign-in`)}\n\n${code}\n`);
    const shown = h("p.code.centred", { tabindex: -1 }, code);
    const copy = copyButton(code, () => getSelection()?.selectAllChildren(shown));
    const actions = h("div.pair");

    async function confirm() {
      try {
        await retried(() => confirmRecoveryCode(code));
      } catch (error) {
        write(state, t.recoveryCodeUnconfirmed);
        fill(actions, button(t.confirmAgain, confirm, "primary"), button(t.makeRecoveryCode, replace));
        throw error;
      }
      write(state, t.recoveryCodeMade(dayAndTime(new Date().toISOString())));
      fill(actions, copy, button(t.saveToFile, save));
      await onMade();
    }

    closeSheets();
    fill(place, shown, h("p", {}, t.keepItSafe), actions);
    shown.focus();
    await confirm();
  }

  const about = h("p.muted", {}, t.recoveryExplained);
  const element = h("section.panel.stack.recovery", {}, h("h2", {}, t.recoveryCode), about, state, place);
  return { element, replace };
}

/** Asks a guest who has results and no recovery code to make one. Once they answer, it never asks again. */
export function recoveryReminder() {
  const element = h("section.panel.stack.reminder", { hidden: true });
  function close() {
    remember("remindedOfRecovery", "yes");
    element.hidden = true;
  }
  const make = link(t.makeRecoveryCode, "#/devices/recovery", "primary");
  make.addEventListener("click", close);
  fill(element, h("header", {}, h("p", {}, t.recoveryReminder), iconButton("close", t.close, close)), make);

  /** @param {Me | null} guest */
  function update(guest) {
    const hasMuchToLose = guest && guest.stats.matches > 0 && !guest.recovery_code_created_at;
    element.hidden = !hasMuchToLose || isFromLink() || recall("remindedOfRecovery") !== null;
  }
  return { element, update };
}
