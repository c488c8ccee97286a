// Invitations and the waiting room.

import { counted, countedInRomanian } from "../counting.js";

export const en = {
  invitation: "You are invited",
  chooseSeat: "Choose your seat. Partners have the same colour.",
  tooLate: "No seat is left",
  watchMatch: "Watch the match",
  sitDown: "Sit down",
  sitHere: "Sit here",
  seats: "Seats",
  /** @param {number} number */
  seatNumber: (number) => `seat ${number}`,
  freeSeat: "Free",
  waitingRoom: "The table is set",
  /** @param {number} count */
  waitingFor: (count) => `Waiting for ${counted(count, "more player")}…`,
  /** @param {string} time */
  computersIn: (time) => `The computer steps in after ${time}.`,
  invitationLink: "Invitation link",
  share: "Send the link",
  orCode: "Or give them the code",
  startNow: "Start with computers",
  leaveTable: "Leave the table",
  neverStarted: "This table closed before the cards were dealt.",
  host: "host",
  invited: "invited",
  /** @param {string} name */
  hostStarts: (name) => `The match starts when the table is full, or when ${name} says so.`,
  /** @param {string} name */
  remove: (name) => `Remove ${name}`,
  removeExplained: "The seat comes free. A person who is removed cannot sit at this table again.",
  unseated: "You have lost your seat",
  unseatedExplained: "The host removed you, or you left from another device.",
  seatKept: "A seat is kept for you.",
  decline: "Decline",
  /** @param {string} name */
  accepted: (name) => `${name} has accepted.`,
  /** @param {string} name */
  declined: (name) => `${name} has declined.`,
  watchingSoon: "No seat is open to you. You can watch once the match starts.",
};

/** @type {typeof en} */
export const ro = {
  invitation: "Ai o invitație",
  chooseSeat: "Alege-ți locul. Partenerii au aceeași culoare.",
  tooLate: "Nu mai sunt locuri",
  watchMatch: "Privește meciul",
  sitDown: "Ia loc",
  sitHere: "Stai aici",
  seats: "Locuri",
  seatNumber: (number) => `locul ${number}`,
  freeSeat: "Liber",
  waitingRoom: "Masa e pregătită",
  waitingFor: (count) => `Mai așteptăm ${countedInRomanian(count, "un jucător", "jucători")}…`,
  computersIn: (time) => `Calculatorul intră în joc peste ${time}.`,
  invitationLink: "Link de invitație",
  share: "Trimite linkul",
  orCode: "Sau spune-le codul",
  startNow: "Începe cu calculatorul",
  leaveTable: "Pleacă de la masă",
  neverStarted: "Masa s-a închis înainte să se împartă cărțile.",
  host: "gazdă",
  invited: "loc păstrat",
  hostStarts: (name) => `Meciul începe când se umple masa sau când hotărăște ${name}.`,
  remove: (name) => `Scoate de la masă: ${name}`,
  removeExplained: "Locul se eliberează. Cine e scos nu se mai poate așeza la această masă.",
  unseated: "Nu mai ești la masă",
  unseatedExplained: "Te-a scos gazda sau ai plecat de pe alt dispozitiv.",
  seatKept: "Ai un loc păstrat.",
  decline: "Refuză",
  accepted: (name) => `${name} a acceptat.`,
  declined: (name) => `${name} a refuzat.`,
  watchingSoon: "Nu e niciun loc pentru tine. Poți privi de îndată ce începe meciul.",
};
