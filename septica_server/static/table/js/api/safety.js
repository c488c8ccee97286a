// Blocks, reports and recent opponents.

import { asGuest, hasGuest } from "./guest.js";
import { allPages, Problem, request } from "./http.js";

/** The ids of the players whom the guest has blocked, as last heard from the server. @type {Set<string>} */
let blocked = new Set();

/** @param {{id: string} | null | undefined} player */
export const isBlocked = (player) => blocked.has(player?.id ?? "");

/** @returns {Promise<Schemas["Block"][]>} */
export async function blocks() {
  const found = hasGuest() ? await allPages("/players/me/blocks") : [];
  blocked = new Set(found.map(({ player }) => player.id));
  return found;
}

/** Brings `isBlocked` up to date if it can. A screen that calls it still opens if it cannot. */
export const loadBlocks = () =>
  blocks().catch((error) => {
    if (!(error instanceof Problem)) throw error;
  });

/** @param {string} id */
export async function block(id) {
  await asGuest(() => request("PUT", `/players/me/blocks/${id}`));
  blocked.add(id);
}

/** @param {string} id */
export async function unblock(id) {
  await request("DELETE", `/players/me/blocks/${id}`);
  blocked.delete(id);
}

/** @param {{player: string, match?: string, reason: string, note: string}} body */
export const sendReport = (body) => asGuest(() => request("POST", "/reports", { body }));

/** @param {string} query @returns {Promise<Page<Schemas["Opponent"]>>} */
export const opponents = async (query) =>
  hasGuest() ? request("GET", `/players/me/opponents${query}`) : { results: [], next: null };
