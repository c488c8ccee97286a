// A remark from the expert or the tutor. It has a place of its own, so it never covers the felt.

import { t } from "../text/language.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @param {() => void} onClosed @param {AbortSignal} signal */
export function createNote(onClosed, signal) {
  const element = h("div.note", { role: "status" });

  /** @param {string | null} text @param {"advice" | "warning"} tone */
  function remark(text, tone = "advice") {
    if (element.contains(document.activeElement)) onClosed();
    const close = iconButton("close", t.close, () => remark(null));
    fill(element, text && h(`div.${tone}`, {}, h("p", { tabindex: 0 }, text), close));
  }

  addEventListener("keydown", ({ key }) => key === "Escape" && remark(null), { signal });
  return { element, remark };
}
