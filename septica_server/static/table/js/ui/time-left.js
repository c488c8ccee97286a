// Deadlines that count down wherever they are shown.

import { t } from "../text/language.js";
import { secondsUntil } from "../time.js";
import { h, write } from "./dom.js";

/** @param {string} moment */
const words = (moment) => t.timeLeft(t.duration(Math.ceil(secondsUntil(moment))));

/** @param {string} moment */
export const timeLeft = (moment) => h("time.deadline", { datetime: moment, role: "timer" }, words(moment));

export function keepCountdownsRunning() {
  setInterval(() => {
    for (const each of document.querySelectorAll("time.deadline"))
      if (each instanceof HTMLTimeElement) write(each, words(each.dateTime));
  }, 1000);
}
