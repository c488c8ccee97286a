import { recall, remember } from "../storage.js";
import { CUSTOMS } from "./customs.js";
import { useCatalogue } from "./gettext.js";
import * as absence from "./words/absence.js";
import * as activity from "./words/activity.js";
import * as cards from "./words/cards.js";
import * as common from "./words/common.js";
import * as devices from "./words/devices.js";
import * as home from "./words/home.js";
import * as learning from "./words/learning.js";
import * as lists from "./words/lists.js";
import * as organised from "./words/organised.js";
import * as ratings from "./words/ratings.js";
import * as results from "./words/results.js";
import * as safety from "./words/safety.js";
import * as seating from "./words/seating.js";
import * as setup from "./words/setup.js";
import * as table from "./words/table.js";
import * as tournaments from "./words/tournaments.js";

const TIMEOUT_MS = 12000;

const translateAll = () => ({
  ...absence.words(),
  ...activity.words(),
  ...cards.words(),
  ...common.words(),
  ...devices.words(),
  ...home.words(),
  ...learning.words(),
  ...lists.words(),
  ...organised.words(),
  ...ratings.words(),
  ...results.words(),
  ...safety.words(),
  ...seating.words(),
  ...setup.words(),
  ...table.words(),
  ...tournaments.words(),
});

/** @type {Language} */
export let language = "en";

/** Each language's name for itself. It is empty until the server has answered. @type {Record<Language, string>} */
export let languages = {};

/** The words of the current language. */
export let t = translateAll();

/** Fetches the words of the first of these languages that the server has, and says whether that worked.
 * @param {(string | null)[]} wanted */
async function fetchWords(wanted) {
  const headers = { "Accept-Language": wanted.filter((tag) => tag && /^[\w-]+$/.test(tag)).join() };
  try {
    const response = await fetch("/words.json", { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) return false;
    const words = await response.json();
    useCatalogue(words);
    ({ language, languages } = words);
  } catch {
    return false;
  }
  t = translateAll();
  // The first visit settles the deck, so that a later change of language does not change the cards.
  if (!recall("deck")) remember("deck", CUSTOMS[language]?.deck ?? null);
  return true;
}

export const wordsAreLoaded = () => language in languages;

/** Loads the language that was chosen here last, or else the browser's. Until that works, the page is in English. */
export async function loadWords() {
  if (!wordsAreLoaded()) await fetchWords([recall("language"), ...navigator.languages]);
}

/** Says whether the language could be fetched. If not, nothing changes. @param {Language} chosen */
export async function setLanguage(chosen) {
  const fetched = await fetchWords([chosen]);
  if (fetched) remember("language", chosen);
  return fetched;
}
