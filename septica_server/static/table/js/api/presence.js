// Who is online at a match, and their names and faces. None of it is in the log, so it has to be asked for.

import { every } from "../time.js";
import { get } from "./calls.js";
import { Problem } from "./http.js";

const LOOK_AGAIN_MS = 4000;

/**
 * @param {() => Match} latest
 * @param {(offline: Set<string>) => void} onChange Gets the ids of the people who are not there.
 * @param {AbortSignal} signal
 * @param {(seats: Seat[]) => void} [onLooks] Gets the seats when a name or a face has changed.
 */
export function followPresence(latest, onChange, signal, onLooks) {
  let known = "";

  async function look(always = false) {
    const { id, seq, status, seats, you } = latest();
    const others = seats.filter(({ seat, player }) => player && seat !== you?.seat);
    const isOpen = status === "waiting" || status === "playing";
    if (!always && (!others.length || document.hidden || !isOpen)) return;
    try {
      /** @type {Schemas["Presence"]} */
      const { online, ...now } = await get(`/matches/${id}/presence`);
      const isCurrent = now.seq === latest().seq && !signal.aborted;
      if (isCurrent && JSON.stringify(now.seats) !== JSON.stringify(latest().seats)) onLooks?.(now.seats);
      if (!isOpen) return;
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

  every(LOOK_AGAIN_MS, () => look(), signal);
  addEventListener("lookschange", () => look(true), { signal });
  look();
}

/**
 * Tells of an expert who does not move because the server has only just started and is still preparing it.
 * @param {() => Match} latest
 * @param {() => void} onWarmingUp Called every few seconds for as long as that lasts.
 * @param {AbortSignal} signal
 */
export function watchExpertWarmUp(latest, onWarmingUp, signal) {
  let lastSeq = latest().seq;

  async function look() {
    const { id, seq, turn, seats } = latest();
    const isStuck = seq === lastSeq && turn && seats[turn.seat]?.bot?.level === "expert";
    lastSeq = seq;
    if (!isStuck || document.hidden) return;
    try {
      /** @type {Schemas["Presence"]} */
      const presence = await get(`/matches/${id}/presence`);
      if (presence.expert_warming_up && latest().seq === seq && !signal.aborted) onWarmingUp();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }

  every(LOOK_AGAIN_MS, look, signal);
}
