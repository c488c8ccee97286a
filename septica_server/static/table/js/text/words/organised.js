// Matches that an app or a tournament organises: sign-in links, check-in, and embedded pages.

import { _ } from "../gettext.js";

export const words = () => ({
  /** @param {string} name */
  linkIsFor: (name) => _("This link is for another player: {name}.", { name }),
  /** @param {string} name */
  browserHolds: (name) =>
    _(
      "It replaces the profile in this browser: {name}. Without that profile's recovery code or another device, you cannot get it back.",
      { name },
    ),
  useLink: _("Sign in with the link"),
  keepProfile: _("Keep my profile"),
  notStartedYet: _("The match has not started yet."),
  checkInTitle: _("Check-in"),
  checkIn: _("I am here"),
  undoCheckIn: _("Undo my check-in"),
  checkedIn: _("here"),
  notCheckedIn: _("not here"),
  pleaseCheckIn: _("Your seat is ready. Say that you are here."),
  checkInExplained: _("The match starts when everyone is here. A side that has not come in time loses."),
  latePartner: _("If only one partner has come, the computer plays for the other until they do."),
  rulingDoesNotCount: _("It does not count in your statistics."),
  playDealAgain: _("Play this deal again"),
  playDealAgainExplained: _(
    "You play the same cards against the computer. It does not count in your statistics.",
  ),
});
