import { withTicket } from "../embedding.js";
import { onTokenRefused, wasSignedOut } from "../session.js";
import { recall } from "../storage.js";
import { language, t } from "../text/language.js";
import { noteServerDate, sleep } from "../time.js";

export const ROOT = "/api/v1";
const TIMEOUT_MS = 12000;
const LONGEST_RETRY_MS = 3000;
const LONGEST_WAIT_SECONDS = 10;

/** A refusal by the server, or, with status 0, no answer from it. */
export class Problem extends Error {
  /** @param {number} status @param {string} code @param {string} detail
   * @param {Record<string, any>} details The problem's other fields. */
  constructor(status, code, detail, details = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.details = details;
  }

  /** The server is out of reach, or says that it will be back. */
  get away() {
    return this.status === 0 || this.status > 500;
  }

  /** The operator has banned the player. */
  get banned() {
    return this.details.reason === "blocked";
  }

  get passing() {
    return this.status === 0 || this.details.waiting_helps === true || this.status >= 500;
  }
}

/** For a reading that the screen can do without: only a bug goes on up. @param {unknown} error */
export function unlessProblem(error) {
  if (!(error instanceof Problem)) throw error;
}

/**
 * @typedef {object} Options
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {boolean} [anonymous] Sends no token.
 * @property {boolean} [asText] The answer is not one JSON document.
 * @property {boolean} [keepalive] Outlives the page.
 * @property {number} [waitSeconds] How much longer than usual the answer may take.
 * @property {AbortSignal} [signal]
 */

/** @param {string} method @param {string} path @param {Options} options */
async function exchange(
  method,
  path,
  { body, headers, anonymous, asText, keepalive, waitSeconds = 0, signal },
) {
  const token = anonymous ? null : recall("token");
  /** @type {Record<string, string>} */
  const sent = { "Accept-Language": language, ...headers };
  if (token) sent.Authorization = `Bearer ${token}`;
  if (body) sent["Content-Type"] = "application/json";
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, TIMEOUT_MS + 1000 * waitSeconds);
  signal?.addEventListener("abort", end);
  try {
    const init = { method, headers: sent, body: JSON.stringify(body), keepalive, signal: ending.signal };
    const response = await fetch(ROOT + withTicket(path), init);
    const text = await response.text();
    const data = asText && response.ok ? text : JSON.parse(text || "null");
    noteServerDate(response.headers.get("Date"));
    // A ban can be lifted, and the token is the only way to be that player again.
    if (token && response.status === 401 && data?.reason !== "blocked") onTokenRefused(token);
    return { response, data };
  } catch {
    throw new Problem(0, "unreachable", t.unreachable);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
  }
}

/** @param {Schemas["Problem"] | null} problem */
function explain(problem) {
  if (problem?.reason === "blocked") {
    const until = problem.banned_until && new Date(problem.banned_until);
    return until
      ? t.bannedUntil(until.toLocaleString(language, { dateStyle: "long", timeStyle: "short" }))
      : t.banned;
  }
  if (problem?.status === 401 && wasSignedOut()) return t.signedOut;
  return problem?.errors?.[0]?.detail ?? problem?.detail ?? t.unreachable;
}

/** @param {Awaited<ReturnType<typeof exchange>>} answer */
function unwrap({ response, data }) {
  if (response.ok) return data;
  const retryAfter = Number(response.headers.get("Retry-After"));
  throw new Problem(response.status, data?.code, explain(data), { ...data, retryAfter });
}

/** @param {string} method @param {string} path @param {Options} options */
export const request = async (method, path, options = {}) => unwrap(await exchange(method, path, options));

/** Asks again for as long as a worker is still computing the answer.
 * @param {string} method @param {string} path @param {Options} options @param {() => boolean} wanted */
export async function whenReady(method, path, options, wanted) {
  while (wanted()) {
    const answer = await exchange(method, path, options);
    if (answer.response.status !== 202) return unwrap(answer);
    await sleep(1000 * (Number(answer.response.headers.get("Retry-After")) || 1));
  }
  return null;
}

/** For an extra that a screen can do without. Gives null if the server refuses or cannot be reached.
 * @template T @param {Promise<T>} answer */
export const withoutIfRefused = (answer) =>
  answer.catch((error) => {
    if (error instanceof Problem) return null;
    throw error;
  });

/** For calls that are safe to repeat. @template T @param {() => Promise<T>} call */
export async function retried(call) {
  for (const delay of [500, 1500, 3000]) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Problem && error.passing)) throw error;
      if (error.details.retryAfter > LONGEST_WAIT_SECONDS) throw error;
      await sleep(delay);
    }
  }
  return call();
}

/** For a call that is safe to repeat and must not be lost: it waits for the server, however long that takes.
 * @template T @param {() => Promise<T>} call @param {() => void} onDelay */
export async function persisted(call, onDelay) {
  for (let delay = 500; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Problem && error.passing && error.status !== 500)) throw error;
      onDelay();
      await sleep(delay);
    }
  }
}

/** Reads a short list to its end. @param {string} path @returns {Promise<any[]>} */
export async function allPages(path) {
  const all = [];
  for (let query = "?limit=100"; ; ) {
    const { results, next } = await request("GET", path + query);
    all.push(...results);
    if (!next) return all;
    query = new URL(next, location.href).search;
  }
}
