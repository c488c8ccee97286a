// Leaving, resigning, going offline and coming back.

import { _ } from "../gettext.js";

export const words = () => ({
  offline: _("offline"),
  /** @type {Record<string, string>} */
  away: { timeout: _("away"), left: _("has left"), resigned: _("resigned") },
  /** Said over a seat. @type {Record<string, string>} */
  comings: { timeout: _("Away"), left: _("Left"), resigned: _("Resigned"), returned: _("Back!") },
  /** @param {string} name */
  wentOffline: (name) => _("{name} is offline.", { name }),
  paused: _("Paused until someone comes back."),
  clockReset: _("The server was down, so the turn starts again."),
  replaced: _("The computer is playing for you."),
  /** @param {string} name */
  returned: (name) => _("{name} is back.", { name }),
  resigned: {
    you: _("You resigned."),
    other: (/** @type {string} */ name) => _("{name} resigned.", { name }),
  },
  takeSeatBack: _("Take my seat back"),
  leaveMatch: _("Leave the match"),
  leavingCosts: _(
    "The computer takes your seat, and you can come back to it. If you have made a move, the others play on and you are still away at the end, it counts as a loss.",
  ),
  leavingEndsIt: _(
    "No other person is at the table, so the match is abandoned. It counts neither as a win nor as a loss.",
  ),
  resign: _("Resign"),
  resigningCosts: _("It counts as a loss, and you cannot come back to this match."),
  partnerPlaysOn: _("Your side plays on, with the computer in your seat."),
});
