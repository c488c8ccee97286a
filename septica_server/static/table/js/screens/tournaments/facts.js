// What a tournament is and how far it has come, in words.

import { lengthName } from "../../table/terms.js";
import { language, t } from "../../text/language.js";

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status !== "open" && status !== "playing";

/** @param {Tournament} tournament */
export const takesPart = ({ you }) => Boolean(you?.organiser || you?.entry);

/** @param {Tournament} tournament */
export const entryCount = ({ entries, team_size }) =>
  (team_size === 2 ? t.tournament.pairCount : t.tournament.playerCount)(entries);

/** @param {Tournament} tournament */
export const formatName = ({ format }) => t.tournament.formats[format]?.[0] ?? format;

/** @param {Tournament} tournament */
export const matchLength = ({ target, rules }) => lengthName(target, 2, rules.stakes);

/** @param {string} moment */
export const dayAndTime = (moment) =>
  new Date(moment).toLocaleString(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** A knock-out's last rounds have names of their own. @param {Tournament} tournament @param {number} round */
export const roundName = ({ format, rounds }, round) =>
  (format === "knockout" && t.tournament.lastRounds[(rounds ?? 0) - round]) || t.tournament.round(round);

/** @param {Tournament} tournament */
export function stageName(tournament) {
  const { status, round, rounds, format } = tournament;
  if (status !== "playing" || !round) return t.tournament.statuses[status] ?? status;
  return format === "knockout" ? roundName(tournament, round) : t.tournament.roundOf(round, rounds ?? round);
}
