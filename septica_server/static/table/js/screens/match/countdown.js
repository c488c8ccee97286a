// The time that an absent side has left before it forfeits.

import { aboutSide } from "../../table/people.js";
import { t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { h, write } from "../../ui/dom.js";

/** One sentence for each side whose countdown runs. @param {Match} match */
function sentences(match) {
  const deadlines = new Map(
    match.seats.flatMap(({ side, forfeits_at }) => (forfeits_at ? [[side, forfeits_at]] : [])),
  );
  return [...deadlines].map(([side, at]) =>
    aboutSide(match, side, t.forfeitsIn(t.duration(Math.ceil(secondsUntil(at))))),
  );
}

/** @param {() => Match} latest @param {AbortSignal} signal */
export function forfeitCountdown(latest, signal) {
  const element = h("p.countdown", { role: "timer" });
  const tick = () => write(element, sentences(latest()).join(" "));
  every(250, tick, signal);
  tick();
  return element;
}
