// Codes as people paste them. The server reads them in the same way.

const IN_A_LINK = /(?:#(?:\/[\w-]+)+\/|\/(?:join|sign-in|invitations)\/|[?&]code=)([\w-]+)/;

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The letters and digits of a code, from the code itself or from a link that holds it. @param {string} text */
export function readCode(text) {
  const plain = decoded(text)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
  // Some chats add a query to the end of a link.
  const [bare] = plain.split(/\?\w+=/);
  return (IN_A_LINK.exec(plain)?.[1] ?? bare).replace(/[^a-z\d]/gi, "").toUpperCase();
}
