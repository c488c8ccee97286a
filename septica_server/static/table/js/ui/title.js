// The tab's title: the screen's name, unless a turn is waiting.

import { t } from "../text/language.js";

let screen = "";
let calling = false;

function show() {
  const first = calling ? `● ${t.standings.yourTurn}` : screen;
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
