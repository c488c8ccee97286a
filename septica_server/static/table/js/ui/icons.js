import { drawing } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  check: "M5 13l4.5 4.5L19 7",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  plus: "M12 5v14M5 12h14",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
  robot:
    "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 12.5v1M15 12.5v1M10 17h4",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM5 20c1-6.5 13-6.5 14 0",
  friends:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 19c1-5.5 12-5.5 13 0M16 5.5c3.5 1 3.5 5 0 6M18 15c2 .7 3.2 2 3.5 4",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3.5 9 3.5 12 0v-4.5M22 9v6",
  book: "M12 6C10 4.5 6 4 3 5v14c3-1 7-.5 9 1 2-1.5 6-2 9-1V5c-3-1-7-.5-9 1v14",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  chat: "M6 4h12a3 3 0 013 3v7a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 11c2 2.5 5 2.5 7 0",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  trick:
    "M9 4h9a2 2 0 012 2v11a2 2 0 01-2 2h-7a2 2 0 01-2-2zM9 7L4 8.5l3 11.5 3.5-1M14.5 9l2 2.5-2 2.5-2-2.5z",
  replay: "M4 5v5h5M4.5 10A8 8 0 114 14M10.5 9.5l4 2.5-4 2.5z",
  phone: "M9 3h6a2 2 0 012 2v14a2 2 0 01-2 2H9a2 2 0 01-2-2V5a2 2 0 012-2zM11 17.5h2",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7c1 2.5 5 2.5 6 0zM19 7l-3 7c1 2.5 5 2.5 6 0z",
  bracket: "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 4 1.5 5.5 4 6M17 6h3.5c0 4-1.5 5.5-4 6M12 15v5M8 20h8",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const element = drawing("0 0 24 24", `<path d="${PATHS[name]}"/>`);
  element.classList.add("icon");
  return element;
}
