// Invitations and the waiting room.

import { _, ngettext } from "../gettext.js";

export const words = () => ({
  invitation: _("You are invited"),
  chooseSeat: _("Choose your seat. Partners have the same colour."),
  tooLate: _("No seat is left"),
  tableIsClosed: _("This table is closed"),
  noSeatForYou: _("You cannot sit here"),
  /** @type {Record<string, string>} */
  joinRefusals: {
    kicked: _("The host has taken back your seat at this table."),
    declined: _("You have declined this match."),
  },
  watchMatch: _("Watch the match"),
  sitDown: _("Sit down"),
  sitHere: _("Sit here"),
  seats: _("Seats"),
  /** @param {number} number */
  seatNumber: (number) => _("seat {number}", { number }),
  freeSeat: _("Free"),
  waitingRoom: _("The table is set"),
  /** @param {number} count */
  waitingFor: (count) =>
    ngettext("Waiting for {count} more player…", "Waiting for {count} more players…", count),
  /** @param {string} time */
  computersIn: (time) => _("The computer steps in after {time}.", { time }),
  invitationLink: _("Invitation link"),
  share: _("Send the link"),
  orCode: _("Or give them the code"),
  startNow: _("Start with computers"),
  startAtOnce: _("Start now"),
  keepWaiting: _("Keep waiting"),
  wantsToWait: {
    you: _("The table waits longer if the others want to as well."),
    other: (/** @type {string} */ name) => _("{name} would like to keep waiting.", { name }),
  },
  startMatch: _("Start the match"),
  tableIsFull: _("Every seat is taken."),
  closeTable: _("Close the table"),
  closeTableExplained: _("The table closes for everyone, and its link stops working."),
  start: _("Start of the match"),
  starts: { full: _("When the table is full"), host: _("When I say so") },
  ifSomeoneLeaves: _("If someone leaves"),
  absences: { stand_in: _("The computer plays on"), forfeit: _("Forfeit after a minute") },
  leaveTable: _("Leave the table"),
  neverStarted: _("This table closed before the cards were dealt."),
  host: _("host"),
  invited: _("invited"),
  /** @param {string} name */
  hostStarts: (name) => _("The match starts when the table is full, or when {name} says so.", { name }),
  /** @param {string} name */
  onlyHostStarts: (name) => _("The match starts when {name} says so.", { name }),
  /** @param {string} name */
  remove: (name) => _("Remove {name}", { name }),
  removeExplained: _("The seat comes free. A person who is removed cannot sit at this table again."),
  unseated: _("You have lost your seat"),
  unseatedExplained: _("The host removed you, or you left from another device."),
  seatKept: _("A seat is kept for you."),
  decline: _("Decline"),
  /** @param {string} name */
  accepted: (name) => _("{name} has accepted.", { name }),
  /** @param {string} name */
  declined: (name) => _("{name} has declined.", { name }),
  /** @param {string} name */
  hasLeft: (name) => _("{name} has left.", { name }),
  watchingSoon: _("No seat is open to you. You can watch once the match starts."),
});
