// Lists of matches.

import { _ } from "../gettext.js";

export const words = () => ({
  yourTable: _("Your table"),
  /** @param {number} taken @param {number} all */
  seatsTaken: (taken, all) => _("{taken}/{all} seats", { taken, all }),
  standings: {
    join: _("Join"),
    watch: _("Watch"),
    waiting: _("Waiting"),
    playing: _("In play"),
    yourTurn: _("Your turn"),
    invited: _("Invited"),
    left: _("You left"),
    uncounted: _("Not counted"),
    won: _("Won"),
    lost: _("Lost"),
    abandoned: _("Abandoned"),
  },
  /** @param {string} names */
  replayWith: (names) => _("Step through the match with {names}", { names }),
  emptyLobby: _("No public table is open right now."),
  noMatches: _("You have not played a match yet."),
  onlyOnline: _("Only tables where someone is online"),
});
