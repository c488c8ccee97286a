// The one live source: the guest's invitations, open matches and latest results. Every screen follows it.

import { recall } from "../storage.js";
import { Problem, request } from "./http.js";

const WAIT_SECONDS = 25;
const RETRY_MS = 4000;
// A browser opens only six connections to a server, so a hidden tab asks now and then and holds none.
const HIDDEN_MS = 10000;
// This asks the browser's storage, not the server.
const LOOK_FOR_GUEST_MS = 500;

/** @type {Activity} */
const NOTHING = { version: "", invitations: [], matches: [], ended: [], push_subscribed: false };

/** @typedef {(activity: Activity, before: Activity | null) => unknown} Listener */

/** @type {Set<Listener>} */
const listeners = new Set();
/** @type {Set<(problem: Problem | null) => void>} */
const problemListeners = new Set();
/** @type {Activity | null} */
let latest = null;
/** @type {Problem | null} */
let problem = null;
/** The token that `latest` was read with. @type {string | null} */
let reader = null;
let leftOut = "";
let round = new AbortController();

/** Calls `listener` at every change, and at once if the activity is known. Without a guest, it is empty.
 * `before` is the activity that it follows directly, if there is one.
 * @param {Listener} listener @param {AbortSignal} [signal] */
export function onActivity(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
  if (reader !== recall("token")) readAfresh();
  if (latest) listener(latest, null);
}

/** Calls `listener` with what keeps the activity from being read, and with null when nothing does.
 * @param {(problem: Problem | null) => void} listener @param {AbortSignal} [signal] */
export function onActivityProblem(listener, signal) {
  if (signal?.aborted) return;
  problemListeners.add(listener);
  signal?.addEventListener("abort", () => problemListeners.delete(listener));
  listener(problem);
}

/** Drops what is known, and any answer that is on its way. */
export function readAfresh() {
  latest = null;
  round.abort();
}

/** Leaves a match out while a screen follows it by its own stream. @param {string} id @param {AbortSignal} signal */
export function leaveOut(id, signal) {
  /** @param {string} next */
  function change(next) {
    leftOut = next;
    readAfresh();
  }
  if (signal.aborted) return;
  change(id);
  signal.addEventListener("abort", () => change(""));
}

/** @param {Problem | null} next */
function setProblem(next) {
  problem = next;
  for (const listener of problemListeners) listener(problem);
}

/** @param {AbortSignal} signal @returns {Promise<Activity>} */
function read(signal) {
  const query = new URLSearchParams(leftOut ? { without: leftOut } : {});
  if (latest && !problem && !document.hidden) {
    query.set("version", latest.version);
    query.set("wait", String(WAIT_SECONDS));
  }
  return request("GET", `/activity?${query}`, { waitSeconds: WAIT_SECONDS, signal });
}

/** Asks once, and gives the time to wait before asking again. @param {AbortSignal} signal */
async function ask(signal) {
  if (reader !== recall("token")) latest = null;
  reader = recall("token");
  try {
    const [before, activity] = [latest, reader ? await read(signal) : NOTHING];
    if (signal.aborted) return 0;
    setProblem(null);
    latest = activity;
    if (activity.version !== before?.version)
      for (const listener of [...listeners]) listener(activity, before);
    return reader ? (document.hidden ? HIDDEN_MS : 0) : LOOK_FOR_GUEST_MS;
  } catch (error) {
    // A listener's bug must not stop every other screen from following.
    if (!(error instanceof Problem)) reportError(error);
    else if (!signal.aborted) setProblem(error);
    return RETRY_MS;
  }
}

/** @param {number} ms @param {AbortSignal} signal @returns {Promise<unknown>} */
const pause = (ms, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", resolve);
  });

/** Follows the activity for as long as the page is open. */
export async function followActivity() {
  const askNow = () => round.abort();
  addEventListener("online", askNow);
  document.addEventListener("visibilitychange", askNow);
  for (;;) {
    round = new AbortController();
    const { signal } = round;
    await pause(await ask(signal), signal);
  }
}
