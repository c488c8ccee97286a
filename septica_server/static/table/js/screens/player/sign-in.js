// Becoming an existing player, by a code from another device or a recovery code.

import { myMatches } from "../../api/calls.js";
import { signIn } from "../../api/devices.js";
import { Problem } from "../../api/http.js";
import { deviceName } from "../../device.js";
import { redirect } from "../../navigation.js";
import { forgetNotifications } from "../../notifications.js";
import { remember } from "../../storage.js";
import { t } from "../../text/language.js";
import { confirmFirst, guarded, page, toast } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { textField } from "../../ui/fields.js";

async function hasSomethingToLose() {
  try {
    return (await myMatches("")).results.length > 0;
  } catch (error) {
    if (error instanceof Problem && error.blocked) return true;
    throw error;
  }
}

/** A link only fills the code in: nobody becomes someone else without a tap. @type {ScreenMaker} */
export function signInScreen(code) {
  const { element, input } = textField(t.signInCode, {
    value: code,
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });

  async function become() {
    const { name, token } = await signIn(input.value.replace(/^.*\/sign-in\//, "").trim(), deviceName());
    await forgetNotifications();
    remember("token", token);
    redirect("#/");
    toast(t.welcomeBack(name));
  }

  const onsubmit = guarded(async () =>
    (await hasSomethingToLose())
      ? confirmFirst(t.replaceProfile, t.replaceProfileExplained, become)
      : become(),
  );
  const submit = h("button.button.primary", {}, t.signIn);
  return page(t.signIn, h("form.panel.stack", { onsubmit }, h("p", {}, t.signInExplained), element, submit));
}
