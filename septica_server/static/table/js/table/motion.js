// Cards in flight. With reduced motion nothing moves, and only the pauses remain.

import { h } from "../ui/dom.js";

const FLIGHT_MS = 340;
const CONFETTI = 70;
const EASE = "cubic-bezier(.2, .7, .25, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** The transform that puts `element` over `place`. @param {Element} element @param {DOMRect} place */
function over(element, place) {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  return { translate: `${x}px ${y}px`, scale: String(place.width / own.width || 1) };
}

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} options */
async function animate(element, frames, options = {}) {
  if (reduced.matches || document.hidden) return;
  const animation = element.animate(frames, {
    duration: FLIGHT_MS,
    easing: EASE,
    fill: "backwards",
    ...options,
  });
  await Promise.allSettled([animation.finished]);
}

/** @param {Element | null} element @param {DOMRect | undefined} place */
export async function flyFrom(element, place, delay = 0) {
  if (!element || !place) return;
  const start = { ...over(element, place), opacity: 0, offset: 0 };
  await animate(element, [start, { opacity: 1, offset: 0.15 }], { delay });
}

/** @param {Element} element @param {DOMRect | undefined} place */
export async function flyTo(element, place) {
  if (!place) return;
  const frames = [
    { opacity: 1, offset: 0.7 },
    { ...over(element, place), opacity: 0 },
  ];
  await animate(element, frames, { fill: "forwards", easing: "ease-in-out" });
}

/** Lets cards glide to the places that `rearrange` gives them. @param {HTMLElement[]} cards @param {() => void} rearrange */
export function gliding(cards, rearrange) {
  const before = cards.map((card) => card.offsetLeft);
  rearrange();
  cards.forEach((card, index) => {
    const shift = before[index] - card.offsetLeft;
    if (shift && card.isConnected) animate(card, [{ translate: `${shift}px`, offset: 0 }]);
  });
}

/** @param {Element | null} element */
export const pop = (element) =>
  element && animate(element, [{ scale: 1 }, { scale: 1.7 }, { scale: 1 }], { duration: 600 });

/** @param {Element | null} element */
export function shake(element) {
  const frames = [0, -7, 6, -4, 0].map((x) => ({ translate: `${x}px` }));
  return element && animate(element, frames, { easing: "linear" });
}

/** Throws confetti over an element. @param {HTMLElement} element */
export async function celebrate(element) {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => h("i", { "data-side": index % 6 }));
  const shower = h("div.confetti", {}, ...pieces);
  element.append(shower);
  const falls = pieces.map((piece) => {
    const [x, drift] = [100 * Math.random(), 30 * Math.random() - 15];
    const frames = [
      { translate: `${x}vw 0`, rotate: "1 1 1 0turn" },
      { translate: `${x + drift}vw 110vh`, rotate: `1 1 1 ${2 + 4 * Math.random()}turn` },
    ];
    const timing = { duration: 1800 + 1400 * Math.random(), delay: 900 * Math.random(), easing: "ease-in" };
    return animate(piece, frames, timing);
  });
  await Promise.all(falls);
  shower.remove();
}
