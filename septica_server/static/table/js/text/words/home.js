// The first screen, the profile and the settings.

import { counted, countedInRomanian } from "../counting.js";

export const en = {
  tagline: "Romania's card game. Free, with no account.",
  quickMatch: "Quick match",
  invitations: "Invitations",
  running: "Back to your table",
  tiles: {
    computer: ["Play the computer", "Three levels, five styles"],
    friends: ["Play with friends", "Invite them with a link"],
    lobby: ["Public tables", "Join or watch"],
    matches: ["Your matches", "Running and past"],
    tutorial: ["Learn to play", "Twelve short steps"],
    devices: ["Your devices", "Play on another one too"],
    ladder: ["Ladder", "People and bots"],
    rules: ["Rules", "All on one page"],
  },
  guest: "Guest",
  profile: "Your profile",
  yourName: "Your name",
  nameNeeded: "Type a name first.",
  noAccount: "You need no account: this browser remembers you.",
  /** @param {number} matches @param {number} wins */
  stats: (matches, wins) => `${counted(matches, "match", "matches")} played, ${wins} won.`,
  deleteGuest: "Delete my profile",
  deleteExplained:
    "You leave your running matches, and your name is removed from all of them. This cannot be undone.",
  pace: "Pace of play",
  paces: { slow: "Slow", calm: "Calm", fast: "Brisk", instant: "Instant" },
  sound: "Sound",
  acceptInvitations: "Others may invite me",
};

/** @type {typeof en} */
export const ro = {
  tagline: "Jocul de cărți de acasă. Gratuit, fără cont.",
  quickMatch: "Joc rapid",
  invitations: "Invitații",
  running: "Înapoi la masă",
  tiles: {
    computer: ["Cu calculatorul", "Trei niveluri, cinci stiluri"],
    friends: ["Cu prietenii", "Îi inviți cu un link"],
    lobby: ["Mese publice", "Joacă sau privește"],
    matches: ["Meciurile tale", "În curs și încheiate"],
    tutorial: ["Învață să joci", "Doisprezece pași scurți"],
    devices: ["Dispozitive", "Joacă și de pe altul"],
    ladder: ["Clasament", "Oameni și boți"],
    rules: ["Reguli", "Toate pe o pagină"],
  },
  guest: "Oaspete",
  profile: "Profilul tău",
  yourName: "Numele tău",
  nameNeeded: "Scrie mai întâi un nume.",
  noAccount: "Nu ai nevoie de cont: browserul acesta te ține minte.",
  stats: (matches, wins) =>
    `${countedInRomanian(matches, "Un meci", "meciuri")}, ${countedInRomanian(wins, "o victorie", "victorii")}.`,
  deleteGuest: "Șterge-mi profilul",
  deleteExplained: "Ieși din meciurile în curs, iar numele tău dispare din toate. Nu te mai poți răzgândi.",
  pace: "Ritmul jocului",
  paces: { slow: "Lent", calm: "Liniștit", fast: "Alert", instant: "Fulger" },
  sound: "Sunete",
  acceptInvitations: "Primesc invitații",
};
