import { recall, remember } from "../storage.js";
import { language, t } from "../text/language.js";
import { noteServerDate, sleep } from "../time.js";

export const ROOT = "/api/v1";
const TIMEOUT_MS = 12000;

/** A refusal by the server, or, with status 0, no answer from it. */
export class Problem extends Error {
  /** @param {number} status @param {string} code @param {string} detail */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @typedef {{body?: object, headers?: Record<string, string>}} Options */

/** @param {string} method @param {string} path @param {Options} options */
async function exchange(method, path, { body, headers }) {
  const token = recall("token");
  /** @type {Record<string, string>} */
  const sent = { "Accept-Language": language, ...headers };
  if (token) sent.Authorization = `Bearer ${token}`;
  if (body) sent["Content-Type"] = "application/json";
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(ROOT + path, { method, headers: sent, body: JSON.stringify(body), signal });
    const text = await response.text();
    noteServerDate(response.headers.get("Date"));
    if (response.status === 401 && recall("token") === token) remember("token", null);
    return { response, data: text ? JSON.parse(text) : null };
  } catch {
    throw new Problem(0, "unreachable", t.unreachable);
  }
}

/** @param {Awaited<ReturnType<typeof exchange>>} answer */
function unwrap({ response, data }) {
  if (response.ok) return data;
  throw new Problem(response.status, data?.code, data?.errors?.[0]?.detail ?? data?.detail ?? t.unreachable);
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

/** For calls that are safe to repeat. @template T @param {() => Promise<T>} call */
export async function retried(call) {
  for (const delay of [500, 1500, 3000]) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Problem && error.passing)) throw error;
      await sleep(delay);
    }
  }
  return call();
}

/** A dead token is forgotten when it is refused, so the second try goes without it.
 * @template T @param {() => Promise<T>} call */
export async function despiteDeadToken(call) {
  try {
    return await call();
  } catch (error) {
    if (error instanceof Problem && error.status === 401) return call();
    throw error;
  }
}
