// How far this browser has shown each of its recent matches.

import { recall, remember } from "../../storage.js";

const MOST_MATCHES = 100;

/** Pairs of a match's id and a `seq`, the latest last. */
const entries = () => (recall("seenEvents")?.split(" ") ?? []).map((entry) => entry.split(":"));

/** Returns the last `seq` that was shown, or 0 if this browser has not shown the match. @param {Match} match */
export const lastSeen = (match) => Number(entries().find(([id]) => id === match.id)?.[1]) || 0;

/** @param {Match} match */
export function markSeen(match) {
  const all = [...entries().filter(([id]) => id !== match.id), [match.id, match.seq]];
  const kept = all.slice(-MOST_MATCHES).map((entry) => entry.join(":"));
  remember("seenEvents", kept.join(" "));
}
