// The guest behind this browser, made the first time that one is needed.

import { deviceName } from "../device.js";
import { giveUpToken, keepToken, restoreToken, wasSignedOut } from "../session.js";
import { recall } from "../storage.js";
import { t } from "../text/language.js";
import { Problem, request } from "./http.js";

/** @type {Promise<void> | null} */
let making = null;

export const hasGuest = () => recall("token") !== null;

/** Makes a guest, unless that would take the place of a player whom this browser was or may be.
 * @param {{name?: string}} body */
async function makeGuest(body) {
  if (!(await restoreToken())) throw new Problem(0, "unreachable", t.unreachable);
  if (wasSignedOut()) throw new Problem(401, "unauthenticated", t.signedOut);
  if (hasGuest()) return;
  await keepToken((await request("POST", "/players", { body: { ...body, device: deviceName() } })).token);
}

/** @template T @param {() => Promise<T>} call */
export async function asGuest(call) {
  if (!hasGuest()) {
    making ??= makeGuest({}).finally(() => {
      making = null;
    });
    await making;
  }
  return call();
}

/** @returns {Promise<Me | null>} */
export const me = async () => (hasGuest() ? request("GET", "/players/me") : null);

/** Screens that show the guest listen for this event, because the server announces no new name or face. */
const announceLooks = () => dispatchEvent(new Event("lookschange"));

/** @param {string} name */
export const rename = (name) =>
  (hasGuest() ? request("PATCH", "/players/me", { body: { name } }) : makeGuest({ name })).then(
    announceLooks,
  );

/** @param {string} avatar */
export const chooseAvatar = (avatar) =>
  asGuest(() => request("PATCH", "/players/me", { body: { avatar } })).then(announceLooks);

/** @returns {Promise<Schemas["AvatarCatalog"]>} */
export const avatars = () => request("GET", "/avatars", { anonymous: true });

/** @param {boolean} accepts */
export const acceptInvitations = (accepts) =>
  request("PATCH", "/players/me", { body: { accepts_invitations: accepts } });

export const deleteGuest = () => giveUpToken(() => request("DELETE", "/players/me"));
