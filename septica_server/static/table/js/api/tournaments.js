// The calls for tournaments, and following one as it changes.

import { sleep } from "../time.js";
import { get } from "./calls.js";
import { asGuest, hasGuest } from "./guest.js";
import { Problem, request, retried } from "./http.js";

const WAIT_SECONDS = 25;
const RETRY_MS = 3000;
// Everyone who watches reads the lists again after a change, so changes in quick succession are shown as one.
const BETWEEN_READS_MS = 500;
const LARGEST_PAGE = 100;

/** @param {object} body @returns {Promise<Tournament>} */
export function createTournament(body) {
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  return asGuest(() => retried(() => request("POST", "/tournaments", { body, headers })));
}

/** @param {string} query @returns {Promise<Page<Tournament>>} */
export const tournaments = (query) => get(`/tournaments${query}`);

/** @param {string} query @returns {Promise<Page<Tournament>>} */
export const myTournaments = async (query) => (hasGuest() ? tournaments(query) : { results: [], next: null });

/** @param {string} id @returns {Promise<Tournament>} */
export const tournament = (id) => get(`/tournaments/${id}`);

/** @param {string} code @returns {Promise<Tournament>} */
export const tournamentByCode = (code) => asGuest(() => request("GET", `/tournament-codes/${code}`));

/** @param {{code: string, name?: string, partner_code?: string}} body @returns {Promise<Tournament>} */
export const enter = (body) => asGuest(() => retried(() => request("POST", "/tournaments/join", { body })));

/** @param {string} id @param {"start" | "withdraw" | "cancel"} name @returns {Promise<Tournament>} */
export const command = (id, name) => request("POST", `/tournaments/${id}/${name}`);

/** @param {string} id @param {{level: string, style: string}[]} bots @returns {Promise<Entry>} */
export const addComputers = (id, bots) =>
  request("POST", `/tournaments/${id}/entries`, { body: { members: bots.map((bot) => ({ bot })) } });

/** @param {string} id @param {string} entry */
export const removeEntry = (id, entry) => request("DELETE", `/tournaments/${id}/entries/${entry}`);

/** @param {string} id @param {string} pairing @param {{winner: string | null, note: string}} body */
export const rule = (id, pairing, body) =>
  retried(() => request("PUT", `/tournaments/${id}/pairings/${pairing}/result`, { body }));

/** @param {string} id @param {number} seconds @returns {Promise<Schemas["TournamentTicket"]>} */
export const spectatorTicket = (id, seconds) =>
  request("POST", `/tournaments/${id}/ticket`, { body: { expires_in: seconds } });

/** Decoding drops the byte order mark, without which a spreadsheet misreads diacritics. @param {string} id */
export const standingsFile = async (id) =>
  `\uFEFF${await request("GET", `/tournaments/${id}/standings.csv`, { asText: true })}`;

/**
 * The first rows of one of a tournament's lists.
 * @template {"entries" | "standings" | "pairings"} List
 * @param {string} id
 * @param {List} list
 * @param {Record<string, string | number>} filter
 * @returns {Promise<Rows<{entries: Entry, standings: Standing, pairings: Pairing}[List]>>}
 */
export async function rowsOf(id, list, filter = {}, most = LARGEST_PAGE) {
  const rows = [];
  let cursor = "";
  do {
    const limit = String(Math.min(most - rows.length, LARGEST_PAGE));
    const query = new URLSearchParams({ ...filter, limit, ...(cursor && { cursor }) });
    const page = await get(`/tournaments/${id}/${list}?${query}`);
    rows.push(...page.results);
    cursor = page.next_cursor ?? "";
  } while (cursor && rows.length < most);
  return { rows, more: cursor !== "" };
}

/** @param {string} id @param {string} version @param {AbortSignal} signal @returns {Promise<Tournament>} */
function nextVersion(id, version, signal) {
  const query = version && `?${new URLSearchParams({ version, wait: String(WAIT_SECONDS) })}`;
  return request("GET", `/tournaments/${id}${query}`, { waitSeconds: WAIT_SECONDS, signal });
}

/**
 * @param {Tournament} known
 * @param {{onChange(now: Tournament): Promise<void>, onLink(up: boolean): void, onGone(why: Problem): void}} listener
 * @param {AbortSignal} signal
 */
export async function followTournament({ id, version }, listener, signal) {
  let poll = new AbortController();
  // A poll that began before a phone was locked or lost its network may never be answered.
  const askAgain = () => poll.abort();
  addEventListener("online", askAgain, { signal });
  document.addEventListener("visibilitychange", askAgain, { signal });
  signal.addEventListener("abort", askAgain);

  while (!signal.aborted) {
    poll = new AbortController();
    try {
      // A browser opens only six connections to a server, so a hidden tab holds none.
      if (!document.hidden) {
        const now = await nextVersion(id, version, poll.signal);
        if (now.version !== version) await listener.onChange(now);
        version = now.version;
        listener.onLink(true);
      }
      await sleep(BETWEEN_READS_MS);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (poll.signal.aborted) continue;
      if (!error.passing) return listener.onGone(error);
      listener.onLink(false);
      // Without a version the next call does not wait, so the sign of a lost connection goes at once.
      version = "";
      await sleep(RETRY_MS);
    }
  }
}
