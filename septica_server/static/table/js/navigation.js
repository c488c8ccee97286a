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

/** @param {Match} match */
export const matchLink = (match) => `#/match/${match.id}`;

/** @param {Match} match */
export const reviewLink = (match, game = 1) => `#/review/${match.id}/${game}`;

/** Changes what the address bar shows, and nothing else. @param {string} hash */
export function showAddress(hash) {
  if (location.hash !== hash) history.replaceState(null, "", hash);
}

/** @param {{id: string}} player */
export const playerLink = ({ id }) => `#/player/${id}`;

/** @param {{id: string}} player */
export const inviteLink = ({ id }) => `#/friends/${id}`;
