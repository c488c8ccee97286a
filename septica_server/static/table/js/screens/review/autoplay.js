// Playing a review's moves by themselves.

import { pauseFactor } from "../../settings.js";
import { t } from "../../text/language.js";
import { iconButton } from "../../ui/controls.js";
import { fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

const STEP_MS = 1100;
const SHORTEST_STEP_MS = 300;

/** @param {() => boolean} step Shows the next move, and says whether to go on after it.
 * @param {AbortSignal} signal */
export function createAutoplay(step, signal) {
  let timer = 0;
  const element = iconButton("play", t.autoplay, () => (timer ? stop() : play()));

  function render() {
    element.setAttribute("aria-pressed", String(timer !== 0));
    fill(element, icon(timer ? "pause" : "play"));
  }

  function play() {
    if (!step()) return stop();
    timer = setTimeout(play, Math.max(SHORTEST_STEP_MS, STEP_MS * pauseFactor()));
    render();
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    render();
  }

  signal.addEventListener("abort", stop);
  render();
  return { element, stop };
}
