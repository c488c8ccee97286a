let skew = 0;

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Deadlines are in the server's time, and a phone's clock can be minutes off. @param {string | null} date */
export function noteServerDate(date) {
  const difference = Date.parse(date ?? "") + 500 - Date.now();
  // The Date header has whole seconds, so a small difference is only noise.
  if (!Number.isNaN(difference)) skew = Math.abs(difference) > 2000 ? difference : 0;
}

/** @param {string} moment */
export const secondsUntil = (moment) => Math.max(0, (Date.parse(moment) - Date.now() - skew) / 1000);

/** @param {number} ms @param {() => void} action @param {AbortSignal} signal */
export function every(ms, action, signal) {
  if (signal.aborted) return;
  const timer = setInterval(action, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
