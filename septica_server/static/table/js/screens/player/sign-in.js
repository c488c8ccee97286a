// Becoming an existing player, by a code from another device or a recovery code.

import { myMatches } from "../../api/calls.js";
import { ownerOfCode, signIn } from "../../api/devices.js";
import { hasGuest, me } from "../../api/guest.js";
import { Problem } from "../../api/http.js";
import { readCode } from "../../codes.js";
import { deviceName } from "../../device.js";
import { redirect } from "../../navigation.js";
import { forgetNotifications } from "../../notifications.js";
import { keepToken } from "../../session.js";
import { t } from "../../text/language.js";
import { confirmFirst, guarded, page, toast } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { textField } from "../../ui/fields.js";

/** Gives the id of this browser's player, and whether another player would cost them any matches. */
async function currentPlayer() {
  try {
    const [guest, matches] = await Promise.all([me(), myMatches("?limit=1")]);
    return { id: guest?.id, hasSomethingToLose: matches.results.length > 0 };
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
    return { id: null, hasSomethingToLose: error.banned };
  }
}

/** A link only fills the code in: nobody becomes someone else without a tap. @type {ScreenMaker} */
export function signInScreen(code) {
  const { element, input } = textField(t.signInCode, {
    value: readCode(code),
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });

  async function become() {
    const { name, token } = await signIn(input.value, deviceName());
    await forgetNotifications();
    await keepToken(token);
    redirect("#/");
    toast(t.welcomeBack(name));
  }

  const onsubmit = guarded(async () => {
    if (!hasGuest()) return become();
    const [owner, current] = await Promise.all([ownerOfCode(input.value), currentPlayer()]);
    if (owner.id === current.id) {
      redirect("#/");
      return toast(t.alreadySignedIn);
    }
    if (!current.hasSomethingToLose) return become();
    confirmFirst(t.replaceProfile, t.replaceProfileExplained, become);
  });
  const submit = h("button.button.primary", {}, t.signIn);
  return page(t.signIn, h("form.panel.stack", { onsubmit }, h("p", {}, t.signInExplained), element, submit));
}
