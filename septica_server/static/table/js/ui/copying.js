// Text to be taken elsewhere.

import { t } from "../text/language.js";
import { button, toast } from "./controls.js";
import { h } from "./dom.js";
import { textField } from "./fields.js";

/** @param {string} value @param {() => void} select Selects it where it is shown. */
export function copyButton(value, select) {
  async function copy() {
    select();
    // The clipboard API exists only over HTTPS, and a table at home is often served without it.
    const copied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? t.copied : t.copyByHand);
  }
  return button(t.copy, copy, "primary");
}

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  const select = () => input.select();
  const { element, input } = textField(label, { value, readonly: true, onfocus: select });
  return h("div.inline", {}, element, copyButton(value, select));
}
