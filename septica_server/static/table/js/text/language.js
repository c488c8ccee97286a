import { recall, remember } from "../storage.js";
import { en } from "./en.js";
import { ro } from "./ro.js";

const WORDS = { en, ro };

const wanted = [recall("language"), ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);

/** @type {Language} */
export let language = wanted.find((code) => code === "en" || code === "ro") ?? "en";

/** The words of the current language. */
export let t = WORDS[language];

/** @param {Language} chosen */
export function setLanguage(chosen) {
  language = chosen;
  t = WORDS[chosen];
  remember("language", chosen);
}
