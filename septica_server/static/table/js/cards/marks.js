// Suits and ranks as paths, so that a card looks the same whatever fonts a device has.

/** Each fills a box of 100, centred on the origin. @type {Record<string, string>} */
const SUITS = {
  H: "M0 48C-10 28-48 6-48-20C-48-52-8-56 0-24C8-56 48-52 48-20C48 6 10 28 0 48Z",
  D: "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z",
  C: "M-4 16A23 23 0 1 1-14-10A23 23 0 1 1 14-10A23 23 0 1 1 4 16Q5 40 18 50H-18Q-5 40-4 16Z",
  S: "M0-52C10-30 46-12 46 12C46 38 14 42 4 22Q6 42 18 50H-18Q-6 42-4 22C-14 42-46 38-46 12C-46-12-10-30 0-52Z",
};

/** Strokes 36 high, centred on x = 0. @type {Record<string, string>} */
const RANKS = {
  7: "M-11 0H11Q-1 16-4 36",
  8: "M0 16.5C-13 16.5-13 0 0 0S13 16.5 0 16.5C-15 16.5-15 36 0 36S15 16.5 0 16.5Z",
  9: "M11 12C11 27-11 27-11 11.5C-11-4 11-4 11 12V19C11 38-5 39-9 32",
  10: "M-16 4L-11 0V36M7 0C-1 0-1 8-1 18S-1 36 7 36S15 28 15 18S15 0 7 0Z",
  J: "M0 0H11M7 0V26C7 39-10 39-10 27",
  Q: "M0 0C-11 0-12 9-12 18S-11 36 0 36S12 27 12 18S11 0 0 0ZM2 26L14 39",
  K: "M-10 0V36M11 0L-10 22M-2 14L12 36",
  A: "M-13 36L0 0L13 36M-8 25H8",
};

/** @param {string} suit */
export const inkOf = (suit) => ("HD".includes(suit) ? "#c1232d" : "#1b2230");

/** @param {string} suit @param {number} x @param {number} y @param {number} size @param {number} turn */
export const pip = (suit, x, y, size, turn = 0, ink = inkOf(suit)) =>
  `<path d="${SUITS[suit]}" fill="${ink}" transform="translate(${x} ${y}) rotate(${turn}) scale(${size / 100})"/>`;

/** The rank and suit in a card's top left corner. @param {string} rank @param {string} suit */
export const corner = (rank, suit) =>
  `<path d="${RANKS[rank]}" transform="translate(26 16)" fill="none" stroke="${inkOf(suit)}" stroke-width="6.5"
    stroke-linecap="round" stroke-linejoin="round"/>${pip(suit, 26, 77, 29)}`;

/** `markup`, and the same again upside down. @param {string} markup */
export const bothWays = (markup) => `${markup}<g transform="rotate(180 100 140)">${markup}</g>`;
