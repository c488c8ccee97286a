// The court cards. A figure is drawn from the waist up around x = 0, and repeated upside down.

import { bothWays } from "./marks.js";

const [LINE, GOLD, SKIN, LINEN, STEEL] = ["#2a2230", "#e9b644", "#f9dcbd", "#fffdf6", "#cfd8e0"];

/** @typedef {{robe: string, trim: string, hair: string, ground: string}} Dress */

/** @type {Record<string, Dress>} */
const DRESS = {
  H: { robe: "#c1232d", trim: "#24467e", hair: "#8a4a22", ground: "#fbe9d5" },
  D: { robe: "#d4552a", trim: "#1d6a62", hair: "#d29a3c", ground: "#fcf0cf" },
  C: { robe: "#1f6f4e", trim: "#c1232d", hair: "#5b3620", ground: "#e8f0d9" },
  S: { robe: "#24467e", trim: "#c1232d", hair: "#3a3340", ground: "#e2eaf2" },
};

/** @param {string} d @param {string} fill */
const shape = (d, fill = "none") => `<path d="${d}" fill="${fill}"/>`;

/** @param {string} d @param {string} fill */
const flat = (d, fill) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

/** @param {number} x @param {number} y @param {number} r @param {string} fill */
const disc = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

/** @param {string} markup */
const mirrored = (markup) => `${markup}<g transform="scale(-1 1)">${markup}</g>`;

/** Embroidered diamonds. @param {string} fill @param {number[][]} places */
const stitches = (fill, ...places) =>
  flat(places.map(([x, y]) => `M${x} ${y - 4}l3.5 4-3.5 4-3.5-4z`).join(""), fill);

/** @param {string} fill */
const shoulders = (fill) => shape("M-50 140V122Q-48 102-14 96H14Q48 102 50 122V140Z", fill);

const HEAD = [
  shape("M-7 84V98Q0 106 7 98V84Z", SKIN),
  shape("M-16 54V70Q-15 89 0 91Q15 89 16 70V54Z", SKIN),
  mirrored(
    shape("M4 63Q8 60.5 12 63") +
      disc(7.5, 67.5, 1.2, LINE) +
      flat("M7 76a3.5 3 0 107 0 3.5 3 0 10-7 0", "#f2ab98"),
  ),
  shape("M0 68L-2 76H1"),
].join("");

/** @param {Dress} dress */
const king = ({ robe, trim, hair }) => [
  shoulders(robe),
  shape("M-13 100H13V140H-13Z", trim),
  stitches(GOLD, [0, 119], [0, 130], [-41, 128]),
  mirrored(shape("M12 94L30 100Q30 120 23 140H11Q16 116 12 94Z", LINEN)),
  mirrored(flat("M21 104l2 6h-4zM22 117l2 6h-4zM18 129l2 6h-4z", LINE)),
  mirrored(shape("M14 52Q25 56 22 72Q29 84 20 90L12 88Z", hair)),
  HEAD,
  shape("M-16 72Q-19 98 0 111Q19 98 16 72Q13 82 0 80Q-13 82-16 72Z", hair),
  shape("M-5 85Q0 90 5 85Z", "#e88b80"),
  mirrored(shape("M0 78Q7 76 15 83Q6 87 0 82Z", hair)),
  shape("M-16 42Q0 20 16 42V50H-16Z", robe),
  shape("M-18 52L-24 31L-11 42L0 27L11 42L24 31L18 52Z", GOLD),
  shape("M-19 50H19V57H-19Z", GOLD),
  mirrored(disc(24, 30, 2.5, LINEN) + disc(11, 53.5, 1.5, LINEN)) +
    disc(0, 26, 2.5, LINEN) +
    disc(0, 45, 3, trim),
  shape("M36 112V46L40 36L44 46V112Z", STEEL) + shape("M30 110H50V115H30Z", GOLD),
  shape("M37 115H43V134H37Z", GOLD) + disc(40, 123, 6, SKIN),
];

/** @param {Dress} dress */
const queen = ({ robe, trim, hair }) => [
  shape("M-18 46Q-33 74-36 108H36Q33 74 18 46Z", LINEN),
  shape("M-18 52Q-27 74-22 86Q-29 98-20 106H20Q29 98 22 86Q27 74 18 52Z", hair),
  shoulders(LINEN),
  mirrored(shape("M16 97L31 101Q25 120 28 140H8Q10 116 16 97Z", robe)),
  mirrored(stitches(robe, [41, 114], [41, 123], [41, 132]) + stitches(GOLD, [21, 110], [19, 120], [18, 130])),
  stitches(trim, [0, 122], [0, 131]),
  shape("M-16 97Q0 124 16 97L7 94H-7Z", SKIN),
  HEAD,
  mirrored(disc(11, 101, 2.4, GOLD) + disc(6.5, 106, 2.4, GOLD) + disc(17, 79, 2.4, GOLD)) +
    disc(0, 109, 3.2, trim),
  mirrored(shape("M0 50H17Q21 62 17 72Q15 58 0 55Z", hair)),
  flat("M-5.5 82Q-2 79 0 81Q2 79 5.5 82Q0 88-5.5 82Z", "#c1232d"),
  shape("M-17 52L-21 37Q-13 45-10 34Q-4 42 0 29Q4 42 10 34Q13 45 21 37L17 52Q0 47-17 52Z", GOLD),
  mirrored(disc(21, 35, 2, LINEN) + disc(10, 32, 2, LINEN)) +
    disc(0, 27, 2.4, LINEN) +
    disc(0, 44, 2.6, robe),
  shape("M40 80Q43 104 38 126") + shape("M41 102Q41 90 49 88Q50 99 41 102Z", "#3c8a55"),
  shape("M40 82Q29 79 31 63L36 68L40 59L44 68L49 63Q51 79 40 82Z", "#c1232d") + disc(38, 124, 5.5, SKIN),
];

/** @param {Dress} dress */
const jack = ({ robe, trim, hair }) => [
  shoulders(trim),
  shape("M-12 96H12V140H-12Z", LINEN),
  stitches(robe, [0, 113], [0, 122], [0, 131]),
  mirrored(shape("M12 96L33 102Q29 122 33 140H9Z", robe) + stitches(GOLD, [21, 112], [21, 122], [21, 132])),
  mirrored(shape("M14 52Q23 58 21 72Q25 82 14 84Z", hair)),
  HEAD,
  mirrored(shape("M0 103L8 92L15 96L9 108Z", LINEN)),
  shape("M-5 82Q0 86 5 82"),
  shape("M-8 46Q-32 50-41 26Q-15 23-8 46Z", LINEN) + shape("M-10 45Q-20 33-34 29"),
  shape("M-19 54Q-24 34 2 33Q32 33 27 46L19 54Z", robe),
  shape("M-20 51Q0 46 20 51V58Q0 53-20 58Z", GOLD) + disc(-12, 49, 3.5, trim),
  shape("M38 60H42V140H38Z", "#a5713d") + shape("M40 30Q50 50 40 62Q30 50 40 30Z", STEEL),
  shape("M35 62H45V67H35Z", GOLD) + disc(40, 120, 6, SKIN),
];

/** @type {Record<string, (dress: Dress) => string[]>} */
export const FIGURES = { J: jack, Q: queen, K: king };

/** @param {string} rank @param {string} suit */
export function court(rank, suit) {
  const dress = DRESS[suit];
  const figure = `<g transform="translate(100 0)">${FIGURES[rank](dress).join("")}</g>`;
  const belt = [58, 72, 86, 100, 114, 128, 142].map((x) => [x, 140]);
  return `<rect x="48" y="16" width="104" height="248" rx="7" fill="${dress.ground}" stroke="#c9a04a" stroke-width="2"/>
    <g stroke="${LINE}" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
    ${bothWays(figure)}${shape("M49 134H151V146H49Z", GOLD)}${stitches(dress.robe, ...belt)}</g>`;
}
