// The viewer's cards and the gata button. The buttons outlive a redraw, so the keyboard keeps its place.

import { GATA, moveName } from "../cards/cards.js";
import { face, preloadDeck } from "../cards/face.js";
import { t } from "../text/language.js";
import { h, write } from "../ui/dom.js";
import { gliding } from "./motion.js";

/** @param {(move: Move) => void} onMove @param {AbortSignal} signal */
export function createHand(onMove, signal) {
  preloadDeck();
  /** @type {Map<Card, HTMLElement>} */
  const buttons = new Map();
  const element = h("div.hand", { role: "group", "aria-label": t.yourCards, tabindex: -1 });
  const gata = h("button.button.primary.gata", {
    "data-move": GATA,
    hidden: true,
    onclick: () => onMove(GATA),
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog"))
      return;
    const cards = /** @type {HTMLElement[]} */ ([...element.children]);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) {
      if (!element.hasAttribute("data-active")) return;
      const stops = gata.hidden ? cards : [...cards, gata];
      const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus();
    } else if (event.key.toLowerCase() === "g" && !gata.hidden) gata.click();
    else cards[Number(event.key) - 1]?.click();
  }

  /** @param {Card[]} hand */
  function hold(hand) {
    for (const [card, button] of buttons) {
      if (hand.includes(card)) continue;
      button.remove();
      buttons.delete(card);
    }
    hand.forEach((card, index) => {
      const button =
        buttons.get(card) ?? h("button.card", { "data-move": card, onclick: () => onMove(card) }, face(card));
      if (!buttons.has(card)) element.insertBefore(button, element.children[index] ?? null);
      buttons.set(card, button);
      button.style.setProperty("--fan", String(index - (hand.length - 1) / 2));
    });
  }

  /** @param {Match["you"]} you @param {Marks} marks @param {string} gataLabel */
  function render(you, marks, gataLabel) {
    write(gata, gataLabel);
    const [hand, legal] = [you?.hand ?? [], you?.legal_moves ?? []];
    const focused = document.activeElement;
    const hadFocus = focused === gata || element.contains(focused);
    gliding([...buttons.values()], () => hold(hand));
    for (const [move, button] of [...buttons, /** @type {const} */ ([GATA, gata])]) {
      const mark = marks[move];
      button.setAttribute("aria-disabled", String(!legal.includes(move)));
      button.setAttribute(
        "aria-label",
        `${move === GATA ? gataLabel : moveName(move)}${mark ? `, ${mark.label}` : ""}`,
      );
      button.dataset.mark = mark?.label ?? "";
      button.toggleAttribute("data-best", mark?.best ?? false);
    }
    gata.hidden = !legal.includes(GATA);
    element.toggleAttribute("data-active", legal.length > 0);
    // Focus rests on the group, not on another card, where a second Enter would play it.
    if (hadFocus && (!focused?.isConnected || (focused === gata && gata.hidden))) element.focus();
  }

  return { element, gata, render, listenToKeys: () => addEventListener("keydown", onKey, { signal }) };
}
