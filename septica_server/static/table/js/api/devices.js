// One player on several devices, and the pushes that this one gets.

import { asGuest } from "./guest.js";
import { request } from "./http.js";

/** @returns {Promise<Schemas["LinkCode"]>} */
export const linkCode = () => asGuest(() => request("POST", "/players/me/link-code"));

/** @returns {Promise<{code: string}>} */
export const recoveryCode = () => asGuest(() => request("POST", "/players/me/recovery-code"));

/** @param {string} query @returns {Promise<Page<Device>>} */
export const devices = (query) => request("GET", `/players/me/devices${query}`);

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
