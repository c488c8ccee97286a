// Rated matches, ladders and public profiles.

import { counted, countedInRomanian } from "../counting.js";

/** @param {number} change */
const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

export const en = {
  rated: "Rated",
  /** @param {number} change */
  ratingChange: (change) => `Your rating: ${signed(change)}`,
  ladderOf: "Ladder",
  kinds: { person: "People", bot: "Bots" },
  /** @param {number} rank */
  yourPlace: (rank) => `Your place: ${rank}`,
  notOnLadder: "You join the ladder once your rating at this table size is no longer provisional.",
  emptyLadder: "Nobody is on this ladder yet. Switch “Rated” on and play.",
  /** @param {number} count */
  matches: (count) => counted(count, "match", "matches"),
  /** @param {number} count */
  ratedMatches: (count) => counted(count, "rated match", "rated matches"),
  provisional: "provisional",
  player: "Player",
  publicProfile: "Ratings and public profile",
  /** @param {string} date */
  playsSince: (date) => `Here since ${date}.`,
  /** @param {number} players */
  atTableOf: (players) => `At ${players} players`,
  /** @param {number} from @param {number} to @param {number} count */
  graph: (from, to, count) => `From ${from} to ${to} in ${counted(count, "match", "matches")}.`,
  noRating: "No rated match yet.",
  /** @param {number} wins @param {number} losses */
  versus: (wins, losses) => `Head to head: you have won ${wins} and lost ${losses}.`,
  neverMet: "You have not played against each other yet.",
  inviteToMatch: "Invite to a match",
  /** @param {string} name */
  inviting: (name) => `A seat is kept for ${name}.`,
  invite: "Invite",
  friendlyRematch: "Rematch, unrated",
  leavingCostsRating:
    "The computer takes your seat. Unless you are back before the end, it is a loss and lowers your rating. If no person is left, it ends at once.",
  lowersRating: "It lowers your rating.",
  downloadAll: "Download all my matches",
};

/** @type {typeof en} */
export const ro = {
  rated: "Pentru clasament",
  ratingChange: (change) => `Ratingul tău: ${signed(change)}`,
  ladderOf: "Clasament",
  kinds: { person: "Oameni", bot: "Boți" },
  yourPlace: (rank) => `Ești pe locul ${rank}`,
  notOnLadder: "Intri în clasament când ratingul tău la acest număr de jucători nu mai e provizoriu.",
  emptyLadder: "Încă nu e nimeni în acest clasament. Pornește „Pentru clasament” și joacă.",
  matches: (count) => countedInRomanian(count, "un meci", "meciuri"),
  ratedMatches: (count) => `${countedInRomanian(count, "Un meci", "meciuri")} pentru clasament`,
  provisional: "rating provizoriu",
  player: "Jucător",
  publicProfile: "Rating și profil public",
  playsSince: (date) => `Joacă din ${date}.`,
  atTableOf: (players) => `La ${players} jucători`,
  graph: (from, to, count) =>
    `De la ${from} la ${to}, după ${countedInRomanian(count, "un meci", "meciuri")}.`,
  noRating: "Încă niciun meci pentru clasament.",
  versus: (wins, losses) =>
    `În meciurile directe ai ${countedInRomanian(wins, "o victorie", "victorii")} și ${countedInRomanian(losses, "o înfrângere", "înfrângeri")}.`,
  neverMet: "Încă n-ați jucat unul împotriva celuilalt.",
  inviteToMatch: "Invită la un meci",
  inviting: (name) => `Păstrăm un loc pentru ${name}.`,
  invite: "Invită",
  friendlyRematch: "Revanșă amicală",
  leavingCostsRating:
    "Calculatorul îți ține locul. Dacă nu revii înainte de sfârșit, pierzi meciul și îți scade ratingul. Dacă nu mai rămâne niciun om, meciul se încheie pe loc.",
  lowersRating: "Îți scade și ratingul.",
  downloadAll: "Descarcă toate meciurile mele",
};
