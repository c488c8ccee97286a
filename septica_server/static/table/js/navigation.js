/** @param {string} hash */
export function go(hash) {
  location.hash = hash;
}

/** Goes on without leaving this screen in the history. @param {string} hash */
export function redirect(hash) {
  location.replace(hash);
}

/** Builds the current screen again. */
export function refresh() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Notes in a new entry of the history which screen came before it. @param {HashChangeEvent} event */
export function noteOrigin({ oldURL }) {
  if (oldURL && !history.state) history.replaceState({ origin: new URL(oldURL).hash || "#/" }, "");
}

/** The screen before this one, unless this one was opened from outside. @returns {string | undefined} */
export const origin = () => history.state?.origin;

/** @param {{id: string}} match */
export const matchLink = (match) => `#/match/${match.id}`;

/** @param {Match} match */
export const reviewLink = (match, game = 1) => `#/review/${match.id}/${game}`;

/** Changes what the address bar shows, and nothing else. @param {string} hash */
export function showAddress(hash) {
  if (location.hash !== hash) history.replaceState(history.state, "", hash);
}

/** @param {{id: string}} player */
export const playerLink = ({ id }) => `#/player/${id}`;

/** @param {{id: string}} player */
export const inviteLink = ({ id }) => `#/friends/${id}`;

/** @param {{id: string}} tournament */
export const tournamentLink = ({ id }) => `#/tournament/${id}`;

/** @param {string} code A tournament's. */
export const entryLink = (code, partnerCode = "") =>
  `#/enter/${code}${partnerCode && `?partner=${partnerCode}`}`;

// The first entry has no origin, and must not get one when the person comes back to it.
if (!history.state) history.replaceState({}, "");
