// The guest behind this browser, made the first time that one is needed.

import { deviceName } from "../device.js";
import { recall, remember } from "../storage.js";
import { despiteDeadToken, request } from "./http.js";

/** @type {Promise<void> | null} */
let making = null;

export const hasGuest = () => recall("token") !== null;

/** @param {{name?: string}} body */
async function makeGuest(body) {
  try {
    remember("token", (await request("POST", "/players", { body: { ...body, device: deviceName() } })).token);
  } finally {
    making = null;
  }
}

/** @template T @param {() => Promise<T>} call */
export function asGuest(call) {
  return despiteDeadToken(async () => {
    if (!hasGuest()) {
      making ??= makeGuest({});
      await making;
    }
    return call();
  });
}

/** @returns {Promise<Me | null>} */
export const me = () => despiteDeadToken(async () => (hasGuest() ? request("GET", "/players/me") : null));

/** @param {string} name */
export const rename = (name) =>
  despiteDeadToken(() =>
    hasGuest() ? request("PATCH", "/players/me", { body: { name } }) : makeGuest({ name }),
  );

/** @param {boolean} accepts */
export const acceptInvitations = (accepts) =>
  request("PATCH", "/players/me", { body: { accepts_invitations: accepts } });

export async function deleteGuest() {
  await request("DELETE", "/players/me");
  remember("token", null);
}
