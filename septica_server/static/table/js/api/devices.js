// One player on several devices, and the pushes that this one gets.

import { asGuest, hasGuest } from "./guest.js";
import { allPages, request } from "./http.js";

/** @returns {Promise<Schemas["LinkCode"]>} */
export const linkCode = () => asGuest(() => request("POST", "/players/me/link-code"));

/** @returns {Promise<{code: string}>} */
export const pendingRecoveryCode = () =>
  asGuest(() => request("POST", "/players/me/recovery-code", { body: { pending: true } }));

/** @param {string} code */
export const confirmRecoveryCode = (code) =>
  request("POST", "/players/me/recovery-code/confirm", { body: { code } });

/** @returns {Promise<Device[]>} */
export const devices = async () => (hasGuest() ? allPages("/players/me/devices") : []);

/** @param {string} code @returns {Promise<Player>} */
export const ownerOfCode = (code) =>
  request("POST", "/players/sign-in/preview", { body: { code }, anonymous: true });

/** @param {string} id */
export const removeDevice = (id) => request("DELETE", `/players/me/devices/${id}`);

/** @param {string} code @param {string} device @returns {Promise<{name: string, token: string}>} */
export const signIn = (code, device) =>
  request("POST", "/players/sign-in", { body: { code, device }, anonymous: true });

/** @returns {Promise<{key: string}>} */
export const pushKey = () => request("GET", "/push-key", { anonymous: true });

/** @param {PushSubscriptionJSON} body */
export const startPushes = (body) => request("PUT", "/players/me/push", { body });

export const stopPushes = () => request("DELETE", "/players/me/push");
