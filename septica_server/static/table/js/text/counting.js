const ROMANIAN = new Intl.PluralRules("ro");

/** "1 point", "2 points". @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** Romanian has three forms: "1 punct", "2 puncte", "20 de puncte".
 * @param {number} count @param {string} one The singular, with its number. @param {string} many */
export function countedInRomanian(count, one, many) {
  const form = ROMANIAN.select(count);
  if (form === "one") return one;
  return form === "few" ? `${count} ${many}` : `${count} de ${many}`;
}

/** The same in both languages. @param {number} seconds */
export function duration(seconds) {
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
