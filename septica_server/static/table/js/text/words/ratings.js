// Rated matches, ladders and public profiles.

import { _, ngettext, npgettext } from "../gettext.js";

/** @param {number} change */
const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/** @param {number} change @param {number} [rating] */
const withRating = (change, rating) => (rating ? `${rating} (${signed(change)})` : signed(change));

export const words = () => ({
  rated: _("Rated"),
  /** @param {number} change @param {number} [rating] The new rating, once it is known. */
  ratingChange: (change, rating) => _("Your rating: {change}", { change: withRating(change, rating) }),
  ladderOf: _("Ladder"),
  kinds: { person: _("People"), bot: _("Bots") },
  /** @param {number} rank */
  yourPlace: (rank) => _("Your place: {rank}", { rank }),
  /** @param {number} count */
  matchesToLadder: (count) =>
    ngettext(
      "{count} more rated match until the ladder.",
      "{count} more rated matches until the ladder.",
      count,
    ),
  /** @param {number} rank */
  placeOnLadder: (rank) => _("Place {rank} on the ladder.", { rank }),
  /** @param {number} players */
  yourRatingAt: (players) => _("Your rating at {players} players:", { players }),
  rank: _("Rank"),
  bestRating: _("Best rating"),
  ratedMatchCount: _("Rated matches"),
  recentMatches: _("Recent public matches"),
  emptyLadder: _("Nobody is on this ladder yet. Switch “Rated” on and play."),
  /** @param {number} count */
  matches: (count) => ngettext("{count} match", "{count} matches", count),
  player: _("Player"),
  publicProfile: _("Ratings and public profile"),
  /** @param {string} date */
  playsSince: (date) => _("Here since {date}.", { date }),
  /** @param {number} players */
  atTableOf: (players) => _("At {players} players", { players }),
  /** @param {number} from @param {number} to @param {number} count */
  graph: (from, to, count) =>
    ngettext("From {from} to {to} in {count} match.", "From {from} to {to} in {count} matches.", count, {
      from,
      to,
    }),
  noRating: _("No rated match yet."),
  /** @param {number} wins @param {number} losses */
  versus(wins, losses) {
    const won = npgettext("head to head", "won {count}", "won {count}", wins);
    const lost = npgettext("head to head", "lost {count}", "lost {count}", losses);
    return _("Head to head: you have {won} and {lost}.", { won, lost });
  },
  neverMet: _("You have not played against each other yet."),
  inviteToMatch: _("Invite to a match"),
  /** @param {string} name */
  inviting: (name) => _("A seat is kept for {name}.", { name }),
  invite: _("Invite"),
  friendlyRematch: _("Rematch, unrated"),
  lowersRating: _("It lowers your rating."),
  downloadAll: _("Download all my matches"),
});
