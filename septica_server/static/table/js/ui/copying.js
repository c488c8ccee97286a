import { t } from "../text/language.js";
import { button, toast } from "./controls.js";
import { h } from "./dom.js";
import { textField } from "./fields.js";

/** Text to be taken elsewhere, with its button. @param {string} label @param {string} value */
export function copyField(label, value) {
  const { element, input } = textField(label, { value, readonly: true, onfocus: () => input.select() });
  async function copy() {
    input.select();
    // The clipboard API exists only over HTTPS, and a table at home is often served without it.
    const copied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? t.copied : t.copyByHand);
  }
  return h("div.inline", {}, element, button(t.copy, copy, "primary"));
}
