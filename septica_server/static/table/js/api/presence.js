// Who is online at a match. It is not in the log, so it has to be asked for.

import { every } from "../time.js";
import { get } from "./calls.js";
import { Problem } from "./http.js";

const LOOK_AGAIN_MS = 4000;

/**
 * @param {() => Match} latest
 * @param {(offline: Set<string>) => void} onChange Gets the ids of the people who are not there.
 * @param {AbortSignal} signal
 */
export function followPresence(latest, onChange, signal) {
  let known = "";

  async function look() {
    const { id, seq, status, seats, you } = latest();
    const others = seats.filter(({ seat, player }) => player && seat !== you?.seat);
    if (!others.length || document.hidden || (status !== "waiting" && status !== "playing")) return;
    try {
      /** @type {Schemas["Presence"]} */
      const { online } = await get(`/matches/${id}/presence`);
      // The answer is by seat, and before the deal people change seats.
      if (status === "waiting" && latest().seq !== seq) return;
      const offline = others.flatMap(({ seat, player }) => (player && !online[seat] ? [player.id] : []));
      if (offline.join() === known || signal.aborted) return;
      known = offline.join();
      onChange(new Set(offline));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }

  every(LOOK_AGAIN_MS, look, signal);
  look();
}
