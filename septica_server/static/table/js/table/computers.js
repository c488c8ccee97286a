// The faces of the computer players. Each style has its own.

import { drawing } from "../ui/dom.js";

const INK = "#2a1c14";
const HEAD = '<ellipse cx="20" cy="21" rx="9" ry="10" fill="#f6cfa6"/>';
const EYES = `<path d="M16.3 20v.8M23.7 20v.8" stroke="${INK}" stroke-width="2" stroke-linecap="round"/>`;
const CHEEKS = '<path d="M14 24h.1M26 24h.1" stroke="#ec9384" stroke-width="3" stroke-linecap="round"/>';

/** @param {string} path */
const line = (path, colour = INK, width = 1.1) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;

/** @param {string} path @param {string} colour */
const shape = (path, colour) => `<path d="${path}" fill="${colour}"/>`;

/** These colours tell apart the computers of one style at a table. */
const CLOTHES = ["#b3262f", "#24509c", "#1f7a4d", "#7a3b97", "#c26a12", "#37474f"];

/** @type {Record<string, (cloth: string) => string>} */
const FACES = {
  cautious: (cloth) =>
    shape("M20 4C4 8 4 28 18 33l-5 6 7-3 7 3-5-6C36 28 36 8 20 4z", cloth) +
    HEAD +
    shape("M11 19c0-11 18-11 18 0-4-1-7-3-9-6-2 3-5 5-9 6z", "#e4e4e0") +
    line("M20 7.5h.1M12 11h.1M28 11h.1M9 20h.1M31 20h.1", "#ffe9b0", 1.8) +
    EYES +
    CHEEKS +
    line("M18 26.5h4"),
  balanced: (cloth) =>
    shape("M8 33C5 16 10 6 20 6s15 10 12 27z", "#5a3218") +
    shape("M6 42c0-14 28-14 28 0z", cloth) +
    HEAD +
    shape("M10 20c-1-14 21-14 20 0-5-1-9-4-11-7-2 4-5 6-9 7z", "#5a3218") +
    line("M28 11h.1", cloth, 7) +
    line("M28 11h.1", "#ffe08f", 2.5) +
    EYES +
    CHEEKS +
    line("M17 25.5q3 2.5 6 0", "#b3262f", 1.4),
  aggressive: (cloth) =>
    shape("M4 42c0-15 32-15 32 0z", cloth) +
    HEAD +
    shape("M10 15C9 6 14 1 21 1s10 6 9 14q-10-3-20 0z", "#23201f") +
    EYES +
    line("M13.5 16.5l4.5 2M26.5 16.5l-4.5 2", INK, 1.5) +
    shape("M20 24c-4-2-6 3-11-1 1 6 8 6 11 3 3 3 10 3 11-3-5 4-7-1-11 1z", INK),
  team_player: (cloth) =>
    shape("M5 42c0-14 30-14 30 0z", cloth) +
    HEAD +
    shape("M12 12c0-11 16-11 16 0 11 5-27 5-16 0z", "#e9b949") +
    line("M12.5 11.5h15", cloth, 2.4) +
    line("M6 15q14-3 28 0", "#b9861c", 2.6) +
    EYES +
    CHEEKS +
    `<path d="M16 24.5h8c-1 5-7 5-8 0z" fill="#fff" stroke="${INK}" stroke-linejoin="round"/>`,
  expert: (cloth) =>
    shape("M4 42c0-15 32-15 32 0z", cloth) +
    line("M11 16v4M29 16v4", "#f1f1ee", 5) +
    '<ellipse cx="20" cy="18.5" rx="9" ry="11.5" fill="#f6cfa6"/>' +
    shape("M11 22c3 4 6 1 9 1s6 3 9-1c0 9-5 14-9 14s-9-5-9-14z", "#f1f1ee") +
    `<g fill="#fff8" stroke="${INK}"><circle cx="16" cy="19" r="3.3"/><circle cx="24" cy="19" r="3.3"/></g>` +
    line("M16 19h.1M24 19h.1", INK, 2) +
    line("M18 27h4"),
};

/** @param {Match} match @param {number} seat */
export function computerFace(match, seat) {
  const style = match.seats[seat].bot?.style ?? "";
  const earlier = match.seats.slice(0, seat).filter((other) => !other.player && other.bot?.style === style);
  const face = drawing("2 1 36 36", (FACES[style] ?? FACES.balanced)(CLOTHES[earlier.length]));
  face.classList.add("face");
  return face;
}
