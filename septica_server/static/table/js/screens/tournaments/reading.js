// Reads the lists that a tournament's page shows.

import { rowsOf } from "../../api/tournaments.js";
import { sharedNames } from "./names.js";

/** A bracket of 32 entries fills a television, so a larger one is drawn only from there on. */
const MOST_DRAWN_ROUNDS = 5;
const NO_ROWS = { rows: [], more: false };

/**
 * What the reader has asked to see. A `round` of 0 follows the latest one.
 * @typedef {{round: number, mostEntries: number, mostPairings: number}} Wanted
 * @typedef {Awaited<ReturnType<typeof readLists>>} Lists
 */

/** @param {Tournament} tournament */
export const firstDrawnRound = ({ rounds }) => Math.max(1, (rounds ?? 0) - MOST_DRAWN_ROUNDS + 1);

/** @param {Tournament} tournament */
async function readBracket(tournament) {
  const [{ id, format, round }, first] = [tournament, firstDrawnRound(tournament)];
  if (format !== "knockout" || round < first) return [];
  if (first === 1) return (await rowsOf(id, "pairings")).rows;
  const rounds = Array.from({ length: round - first + 1 }, (_, step) => ({ round: first + step }));
  return (await Promise.all(rounds.map((each) => rowsOf(id, "pairings", each)))).flatMap(({ rows }) => rows);
}

/** The reader's own row is asked for by itself if the rows that are shown do not reach it.
 * @param {Tournament} tournament @param {Rows<Standing>} standings */
async function ownStanding({ id, you }, { rows, more }) {
  if (!you?.entry) return undefined;
  const listed = rows.find(({ entry }) => entry.id === you.entry?.id);
  return listed || !more ? listed : (await rowsOf(id, "standings", { entry: you.entry.id })).rows[0];
}

/** @param {Tournament} tournament @param {Rows<Pairing>} pairings @param {number} shownRound */
async function ownPairing({ id, you, round }, { rows, more }, shownRound) {
  if (!you?.entry || !round) return undefined;
  if (more || shownRound !== round) {
    return (await rowsOf(id, "pairings", { entry: you.entry.id, round })).rows.at(0);
  }
  return rows.find(({ entries }) => entries.some((entry) => entry.id === you.entry?.id));
}

/** @param {Tournament} tournament @param {Wanted} wanted */
export async function readLists(tournament, wanted) {
  const { id } = tournament;
  const round = wanted.round || tournament.round;
  /** @type {[Rows<Entry>, Rows<Standing>, Rows<Pairing>, Pairing[]]} */
  const [entries, standings, pairings, bracket] = await Promise.all([
    round ? NO_ROWS : rowsOf(id, "entries", {}, wanted.mostEntries),
    round ? rowsOf(id, "standings", {}, wanted.mostEntries) : NO_ROWS,
    round ? rowsOf(id, "pairings", { round }, wanted.mostPairings) : NO_ROWS,
    readBracket(tournament),
  ]);
  const [standing, pairing] = await Promise.all([
    ownStanding(tournament, standings),
    ownPairing(tournament, pairings, round),
  ]);
  const namesakes = sharedNames([
    ...entries.rows,
    ...standings.rows.map(({ entry }) => entry),
    ...pairings.rows.flatMap((each) => each.entries),
  ]);
  return { tournament, round, entries, standings, pairings, bracket, standing, pairing, namesakes };
}
