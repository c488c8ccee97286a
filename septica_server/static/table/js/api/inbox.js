// What waits for the guest, as it changes.

import { sleep } from "../time.js";
import { hasGuest } from "./guest.js";
import { Problem, request } from "./http.js";

const WAIT_SECONDS = 25;
const RETRY_MS = 4000;

/**
 * @param {(inbox: Schemas["Inbox"]) => Promise<void>} onChange
 * @param {(problem: Problem) => void} onProblem
 * @param {AbortSignal} signal
 */
export async function followInbox(onChange, onProblem, signal) {
  let version = "";
  while (!signal.aborted && hasGuest()) {
    try {
      const query = version && `?${new URLSearchParams({ version, wait: String(WAIT_SECONDS) })}`;
      const inbox = await request("GET", `/inbox${query}`, { waitSeconds: WAIT_SECONDS, signal });
      if (inbox.version !== version) await onChange(inbox);
      version = inbox.version;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!signal.aborted) onProblem(error);
      version = "";
      await sleep(RETRY_MS);
    }
  }
}
