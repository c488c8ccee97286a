// Words that every screen uses.

import { duration } from "../counting.js";

export const en = {
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  home: "Home",
  save: "Save",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "It is selected: copy it.",
  more: "Show more",
  and: " & ",
  or: " or ",
  unreachable: "The server cannot be reached.",
  retrying: "Trying again…",
  reconnecting: "Reconnecting…",
  blocked:
    "The operator of this server has blocked your profile. It stays in this browser, and works again if the block is lifted.",
  cannotOpen: "That did not work",
  /** @param {string} words */
  quoted: (words) => `“${words}”`,
  /** @param {number} share */
  percent: (share) => `${Math.round(share * 100)}%`,
  duration,
};

/** @type {typeof en} */
export const ro = {
  back: "Înapoi",
  close: "Închide",
  cancel: "Renunță",
  home: "Acasă",
  save: "Salvează",
  copy: "Copiază",
  copied: "Copiat.",
  copyByHand: "E selectat: copiază-l.",
  more: "Arată mai multe",
  and: " și ",
  or: " sau ",
  unreachable: "Serverul nu răspunde.",
  retrying: "Încercăm din nou…",
  reconnecting: "Ne reconectăm…",
  blocked:
    "Administratorul serverului ți-a blocat profilul. Rămâne în acest browser și îl poți folosi din nou dacă e deblocat.",
  cannotOpen: "Nu a mers",
  quoted: (words) => `„${words}”`,
  percent: (share) => `${Math.round(share * 100)}%`,
  duration,
};
