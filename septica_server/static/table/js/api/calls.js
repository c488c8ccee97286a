// The public API, a function a call.

import { deck } from "../settings.js";
import { asGuest, hasGuest } from "./guest.js";
import { persisted, request, retried, whenReady } from "./http.js";

const WAIT_SECONDS = 25;

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {object} body @returns {Promise<Match>} */
const command = (path, body = {}) => request("POST", path, { body });

/** @param {{players: number, rated: boolean, rules: {preset: string}, wait_seconds: number}} wish */
export const quickMatch = (wish) => asGuest(() => command("/quick-match", wish));

/** @param {object} settings @returns {Promise<Match>} */
export function createMatch(settings) {
  const body = { ...settings, hosted: true };
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  return asGuest(() => retried(() => request("POST", "/matches", { body, headers })));
}

/** @param {string} code @returns {Promise<Match>} */
export const invitation = (code) => asGuest(() => request("GET", `/invitations/${code}`));

/** @param {string | null} code @param {number} [seat] */
export const join = (code, seat) => asGuest(() => command("/matches/join", { code, seat }));

/** @param {string} id @returns {Promise<Match>} */
export const match = (id) => get(`/matches/${id}`);

/** @param {string} id */
export const start = (id) => command(`/matches/${id}/start`);

/** @param {string} id */
export const waitLonger = (id) => command(`/matches/${id}/wait`);

/** @returns {Promise<Schemas["Online"]>} */
export const online = () => get("/online");

/** @param {string} id */
export const cancel = (id) => retried(() => command(`/matches/${id}/cancel`));

/** @param {string} id @param {number} turn @param {string} move @param {() => void} onDelay */
export function play(id, turn, move, onDelay) {
  // The server reads a move with no query faster, so the default deck is not sent.
  const query = deck() === "french" ? "" : `?deck=${deck()}`;
  return persisted(() => command(`/matches/${id}/moves${query}`, { turn, move }), onDelay);
}

/** It gets through even from a page that is closing. @param {string} id @returns {Promise<Match>} */
export const leave = (id) => request("POST", `/matches/${id}/leave`, { body: {}, keepalive: true });

/** @param {string} id */
export const rematch = (id) => command(`/matches/${id}/rematch`, { ask: true });

/** @param {string} id @param {number} seat */
export const changeSeat = (id, seat) => command(`/matches/${id}/seat`, { seat });

/** @param {string} id @param {number} seat */
export const kick = (id, seat) => command(`/matches/${id}/kick`, { seat });

/** @param {string} id */
export const decline = (id) => command(`/matches/${id}/decline`);

/** @param {string} id */
export const resign = (id) => retried(() => command(`/matches/${id}/resign`));

/** @param {string} id @param {string} reaction */
export const react = (id, reaction) => command(`/matches/${id}/reactions`, { reaction });

/** @param {string} id @param {number} after @returns {Promise<Update>} */
export const events = (id, after) => get(`/matches/${id}/events?after=${after}&text=true&deck=${deck()}`);

/** Reads the log page by page, to its end. @param {string} id @param {number} after @returns {Promise<Update>} */
export async function allEvents(id, after = 0) {
  const page = await events(id, after);
  if (!page.more) return page;
  const rest = await allEvents(id, page.match.seq);
  return { ...rest, events: [...page.events, ...rest.events] };
}

/** @param {string} id @returns {Promise<Schemas["ScoreSheet"]>} */
export const scoreSheet = (id) => get(`/matches/${id}/score-sheet`);

/** @param {string} id @returns {Promise<Schemas["MatchRatings"]>} */
export const tableRatings = (id) => get(`/matches/${id}/ratings`);

/** Waits for what can still follow a match's end: a reaction or a rematch.
 * @param {string} id @param {number} after @param {AbortSignal} signal @returns {Promise<Update>} */
export function eventsPastEnd(id, after, signal) {
  const query = `after=${after}&text=true&deck=${deck()}&past_end=true&wait=${WAIT_SECONDS}`;
  const options = { waitSeconds: WAIT_SECONDS, signal };
  return request("GET", `/matches/${id}/events?${query}`, options);
}

/** @param {string} id @returns {Promise<{url: string}>} */
export const ticket = (id) => request("POST", `/matches/${id}/ticket`);

/** @param {string} id @param {number} seconds @returns {Promise<Schemas["Ticket"]>} */
export const spectatorTicket = (id, seconds) =>
  request("POST", `/matches/${id}/ticket`, { body: { spectator: true, expires_in: seconds } });

/** Fails if the server cannot be reached. */
export const ping = () => request("GET", "/rules", { headers: { "Cache-Control": "no-cache" } });

/** @param {string} id @returns {Promise<object>} */
export const record = (id) => get(`/matches/${id}/record`);

/** @returns {Promise<string>} */
export const allRecords = () =>
  request("GET", "/players/me/records?details=true", { asText: true, waitSeconds: 600 });

/** @param {string} id @param {number} turn @param {() => boolean} wanted @returns {Promise<Hint | null>} */
export const hint = (id, turn, wanted) =>
  whenReady("POST", `/matches/${id}/hint`, { body: { turn } }, wanted);

/** @param {string} id @param {number} game @param {() => boolean} wanted
 * @returns {Promise<Schemas["Review"] | null>} */
export const review = (id, game, wanted) =>
  whenReady("GET", `/matches/${id}/review?game=${game}`, {}, wanted);

/** @param {string} id @param {number} game @param {() => boolean} wanted
 * @returns {Promise<Schemas["Luck"] | null>} */
export const luck = (id, game, wanted) => whenReady("GET", `/matches/${id}/luck?game=${game}`, {}, wanted);

/** @param {string} query @returns {Promise<Page<Match>>} */
export const myMatches = async (query) =>
  hasGuest() ? request("GET", `/matches${query}`) : { results: [], next: null };

/** @param {string} query @returns {Promise<Page<Match>>} */
export const lobby = (query) => get(`/lobby${query}`);

/** @returns {Promise<Bots>} */
export const bots = () => get("/bots");

/** @returns {Promise<{steps: {number: number, title: string}[]}>} */
export const tutorial = () => get("/tutorial");

/** @param {number} number @param {string[]} moves @returns {Promise<Lesson>} */
export const lesson = (number, moves) =>
  request("POST", `/tutorial/${number}?deck=${deck()}`, { body: { moves } });
