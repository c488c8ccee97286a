import { fill, h } from "../../ui/dom.js";

/**
 * A part of a live page. It is rebuilt only when what it shows has changed, so that someone else's result does
 * not empty a form or interrupt a screen reader. The focus stays on the control with the same `data-key`.
 * @param {Parameters<typeof h>} element
 */
export function slot(...element) {
  const place = h(...element);
  let shown = "";

  /** @param {unknown} facts Everything that `content` depends on. @param {() => Child[]} content */
  function show(facts, content) {
    const now = JSON.stringify(facts);
    if (now === shown) return;
    shown = now;
    const key = place.querySelector(":focus")?.getAttribute("data-key");
    fill(place, ...content());
    const same = key && place.querySelector(`[data-key="${key}"]`);
    if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  }

  return { element: place, show };
}
