// Following a match: a stream while that works, and a poll to catch up whenever it may not have.

import { isEmbedded, withTicket } from "../embedding.js";
import { deck } from "../settings.js";
import { language } from "../text/language.js";
import * as api from "./calls.js";
import { Problem, ROOT } from "./http.js";

// EventSource hides the server's heartbeats, so only a poll can tell a quiet stream from a dead one.
const QUIET_MS = 20000;
const BETWEEN_POLLS_MS = 250;
const LONGEST_RETRY_MS = 5000;

/**
 * @param {Match} match
 * @param {{onUpdate(update: Update): void, onLink(up: boolean): void, onGone(status: number): void}} listener
 * @param {AbortSignal} signal
 * @returns {(seq: number) => void} Call it with a `seq` that a command reached, to be sure of getting there.
 */
export function follow(match, listener, signal) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;
  let failures = 0;
  let syncing = false;

  const live = () => match.status === "waiting" || match.status === "playing";
  const waitsPastEnd = () => match.status === "finished" && !isEmbedded;

  /** @param {number} ms */
  function syncIn(ms) {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(sync, ms);
  }

  function close() {
    source?.close();
    source = null;
  }

  /**
   * After a failover or a restore, the server may have lost events that this page has shown. The screen is
   * then loaded again, as it is when the match is gone.
   * @param {Update} update
   * @param {Match} known The match as this page had it before the server made the update.
   */
  function reloadIfLost({ events, match: now }, known) {
    const cards = (/** @type {Match} */ each) => JSON.stringify([each.game, each.you?.hand]);
    const differs = now.seq < known.seq || (now.seq === known.seq && cards(now) !== cards(known));
    if (events.length || !differs || signal.aborted) return false;
    close();
    listener.onGone(409);
    return true;
  }

  /** @param {Update} update */
  function deliver(update) {
    if (signal.aborted || update.match.seq <= match.seq) return false;
    const events = update.events.filter((event) => event.seq > match.seq);
    match = update.match;
    listener.onUpdate({ events, match });
    return true;
  }

  // The stream ends with the match, but reactions and a rematch can still come.
  function rest() {
    if (!live()) {
      close();
      listener.onLink(true);
    }
    if (live()) syncIn(QUIET_MS);
    else if (waitsPastEnd()) syncIn(BETWEEN_POLLS_MS);
  }

  function retry() {
    listener.onLink(false);
    close();
    syncIn(Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++));
  }

  async function open() {
    const needsTicket = match.you || (match.visibility === "private" && !isEmbedded);
    const path = `${ROOT}/matches/${match.id}/stream`;
    const address = needsTicket ? (await api.ticket(match.id)).url : withTicket(path);
    if (signal.aborted) return;
    // Behind a proxy the server may not know its public origin; this page does.
    const { pathname, searchParams } = new URL(address, location.href);
    searchParams.set("after", String(match.seq));
    searchParams.set("text", "true");
    searchParams.set("deck", deck());
    searchParams.set("language", language);
    source = new EventSource(`${pathname}?${searchParams}`);
    source.onerror = retry;
    source.onmessage = (message) => {
      failures = 0;
      listener.onLink(true);
      const update = JSON.parse(message.data);
      if (reloadIfLost(update, match)) return;
      deliver(update);
      rest();
    };
  }

  async function sync() {
    if (syncing || (document.hidden && !live())) return;
    syncing = true;
    try {
      const known = match;
      // After a failure the poll does not wait, so that the sign of a lost connection goes at once.
      const waits = waitsPastEnd() && !failures;
      const update = await (waits
        ? api.eventsPastEnd(match.id, match.seq, signal)
        : api.events(match.id, match.seq));
      if (!live()) failures = 0;
      if (reloadIfLost(update, known)) return;
      if (deliver(update)) close();
      if (update.more) return syncIn(0);
      if (!source && live()) await open();
      rest();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (signal.aborted) return;
      if (error.passing) retry();
      else listener.onGone(error.status);
    } finally {
      syncing = false;
    }
  }

  function restart() {
    close();
    syncIn(0);
  }

  addEventListener("online", restart, { signal });
  addEventListener("offline", restart, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || restart(), { signal });
  signal.addEventListener("abort", () => {
    close();
    clearTimeout(timer);
  });
  syncIn(0);
  return (seq) => {
    if (seq > match.seq) syncIn(source ? 1500 : 0);
  };
}
