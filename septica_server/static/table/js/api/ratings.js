// Profiles and ladders. They need no guest, and say more to one.

import { get } from "./calls.js";

const GRAPHED_MATCHES = 100;

/** @param {string} id @returns {Promise<PublicProfile>} */
export const profile = (id) => get(`/players/${id}`);

/** @param {string} id @param {number} players @returns {Promise<Schemas["RatingHistory"]>} */
export const ratingHistory = (id, players) =>
  get(`/players/${id}/ratings?players=${players}&limit=${GRAPHED_MATCHES}`);

/** @param {string} id @param {string} query @returns {Promise<Page<Match>>} */
export const results = (id, query) => get(`/players/${id}/matches${query}`);

/** @param {string} query @returns {Promise<Schemas["Leaderboard"]>} */
export const leaderboard = (query) => get(`/leaderboard${query}`);
