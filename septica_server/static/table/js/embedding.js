// Whether this is one of the read-only pages that other sites put in a frame.

export const isEmbedded = location.pathname.startsWith("/embed/");

const ticket = isEmbedded ? new URLSearchParams(location.search).get("ticket") : null;

/** Adds the page's spectator ticket to an API path that takes one. @param {string} path */
export function withTicket(path) {
  if (ticket === null || !/\/(matches|tournaments)\//.test(path)) return path;
  return `${path}${path.includes("?") ? "&" : "?"}ticket=${encodeURIComponent(ticket)}`;
}

/** The address of another embedded page, with this one's ticket and settings.
 * @param {"match" | "tournament"} kind @param {string} id */
export const embedLink = (kind, id) => `/embed/${kind}/${id}${location.search}`;
