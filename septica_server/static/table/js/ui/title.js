// The tab's title: the screen's name, unless a turn is waiting.

import { t } from "../text/language.js";

let screen = "";
let calling = false;
let callingElsewhere = false;

function show() {
  const first = calling || callingElsewhere ? `● ${t.standings.yourTurn}` : screen;
  document.title = [...new Set([first, "Șeptică"])].filter(Boolean).join(" · ");
}

/** @param {string} name */
export function nameScreen(name) {
  screen = name;
  show();
}

/** @param {boolean} waiting */
export function flagTurn(waiting) {
  calling = waiting;
  show();
}

/** For a turn in a match that is not on the screen. @param {boolean} waiting */
export function flagTurnElsewhere(waiting) {
  callingElsewhere = waiting;
  show();
}
