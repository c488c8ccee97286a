import { recall, remember } from "../storage.js";
import * as absence from "./words/absence.js";
import * as cards from "./words/cards.js";
import * as common from "./words/common.js";
import * as devices from "./words/devices.js";
import * as home from "./words/home.js";
import * as learning from "./words/learning.js";
import * as lists from "./words/lists.js";
import * as ratings from "./words/ratings.js";
import * as results from "./words/results.js";
import * as seating from "./words/seating.js";
import * as setup from "./words/setup.js";
import * as table from "./words/table.js";

/** @param {Language} code */
const wordsIn = (code) => ({
  ...absence[code],
  ...cards[code],
  ...common[code],
  ...devices[code],
  ...home[code],
  ...learning[code],
  ...lists[code],
  ...ratings[code],
  ...results[code],
  ...seating[code],
  ...setup[code],
  ...table[code],
});

const wanted = [recall("language"), ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);

/** @type {Language} */
export let language = wanted.find((code) => code === "en" || code === "ro") ?? "en";

/** The words of the current language. */
export let t = wordsIn(language);

/** @param {Language} chosen */
export function setLanguage(chosen) {
  language = chosen;
  t = wordsIn(chosen);
  remember("language", chosen);
}
