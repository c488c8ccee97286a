// Phones hide scroll bars, so a box that scrolls has to show that it does.

import { h } from "./dom.js";

/** Gives a box the attribute `data-more` while some of its content is below its lower edge.
 * @param {HTMLElement} box A box with one child, which holds the content. */
export function markOverflow(box) {
  const mark = () =>
    box.toggleAttribute("data-more", box.scrollHeight - box.scrollTop - box.clientHeight > 4);
  const observer = new ResizeObserver(mark);
  for (const element of [box, ...box.children]) observer.observe(element);
  box.addEventListener("scroll", mark, { passive: true });
  return box;
}

/** A box that scrolls if its content does not fit, by keyboard too. @param {string} label @param {Child[]} content */
export const scrolling = (label, ...content) =>
  markOverflow(
    h("div.scrolling", { role: "group", "aria-label": label, tabindex: 0 }, h("div", {}, ...content)),
  );
