// Which player this browser is. The token is in localStorage, with a copy in a cookie that the server sets.
// On an iPhone only the cookie reaches the home screen, and outlasts a week without a visit.

import { refresh } from "./navigation.js";
import { recall, remember } from "./storage.js";

const TIMEOUT_MS = 12000;

let cookieWasRead = false;
let isLeaving = false;

/** Gives null if the server cannot be reached. @param {string} method @param {string} [token] */
const askForCookie = (method, token) =>
  fetch("/saved-token", {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    keepalive: method !== "GET",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);

/** Says whether the server refused this browser's token, and the person has not yet chosen how to go on. */
export const wasSignedOut = () => recall("signedOut") !== null && recall("token") === null;

/** The last app's link that was opened here, and the player whom it signed in.
 * @returns {{code?: string, player?: string, token?: string}} */
export const lastLink = () => JSON.parse(recall("link") ?? "{}");

/** Says whether the token came from an app's link. It then lasts a day, and cannot make a recovery code. */
export const isFromLink = () => recall("token") === lastLink().token;

/** Says whether the token that the server refused had come from an app's link. */
export const linkHasEnded = () => recall("signedOut") === "link";

/** @param {string} token */
export async function keepToken(token) {
  remember("token", token);
  remember("leaving", null);
  remember("signedOut", null);
  await askForCookie("PUT", token);
}

export async function forgetToken() {
  remember("token", null);
  remember("link", null);
  remember("signedOut", null);
  await askForCookie("DELETE");
}

/** Takes the token from the cookie if localStorage has lost it, and otherwise renews the cookie.
 * Says whether it is now known who this browser is. */
export async function restoreToken() {
  if (cookieWasRead || wasSignedOut()) return true;
  const token = recall("token");
  if (token) askForCookie("PUT", token);
  else {
    const answer = await askForCookie("GET");
    if (!answer || answer.status >= 500) return false;
    const saved = await answer.json().catch(() => ({}));
    if (saved.token && !recall("token")) remember("token", saved.token);
  }
  cookieWasRead = true;
  return true;
}

/** Call it when the server no longer knows a token. @param {string} token */
export function onTokenRefused(token) {
  if (recall("token") !== token) return;
  const origin = isFromLink() ? "link" : "code";
  forgetToken();
  if (isLeaving) return;
  // Every tab follows the activity, so another tab can hear of the refusal before the one that is leaving.
  if (recall("leaving") === null) remember("signedOut", origin);
  refresh();
}

/** Runs a call by which the person gives up their own token, so its refusal is no news to them.
 * @param {() => Promise<unknown>} call */
export async function giveUpToken(call) {
  isLeaving = true;
  remember("leaving", "yes");
  try {
    await call();
    await forgetToken();
  } finally {
    isLeaving = false;
    remember("leaving", null);
  }
}

/** Has this tab follow when another one signs out or becomes another player. */
export function followOtherTabs() {
  addEventListener("storage", ({ key, oldValue }) => {
    if ((key === "septica.token" && oldValue) || key === "septica.signedOut") refresh();
  });
}
