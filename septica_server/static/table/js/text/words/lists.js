// Lists of matches.

import { _, ngettext } from "../gettext.js";

export const words = () => ({
  yourTable: _("Your table"),
  /** @param {number} taken @param {number} all */
  seatsTaken: (taken, all) => _("{taken}/{all} seats", { taken, all }),
  /** @param {number} count */
  computers: (count) => ngettext("{count} computer", "{count} computers", count),
  standings: {
    join: _("Join"),
    watch: _("Watch"),
    waiting: _("Waiting"),
    playing: _("In play"),
    yourTurn: _("Your turn"),
    invited: _("Invited"),
    left: _("You left"),
    replaced: _("The computer plays for you"),
    removed: _("You were removed"),
    declined: _("You declined"),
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
