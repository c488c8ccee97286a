// Leaving, resigning, going offline and coming back.

import { _, pgettext } from "../gettext.js";

export const words = () => ({
  offline: _("offline"),
  /** @type {Record<string, string>} */
  away: {
    timeout: _("away"),
    left: _("has left"),
    resigned: _("resigned"),
    forfeited: _("out of the match"),
  },
  /** Said over a seat. @type {Record<string, string>} */
  comings: { timeout: _("Away"), left: _("Left"), resigned: _("Resigned"), returned: _("Back!") },
  /** @param {string} name */
  wentOffline: (name) => _("{name} is offline.", { name }),
  paused: _("Paused until someone comes back."),
  clockReset: _("The server was down, so the turn starts again."),
  deadlineReset: _("The server was down, so those who are away get more time."),
  /** @param {string} time */
  forfeitsIn: (time) => ({
    you: _("Come back within {time}, or you forfeit the match.", { time }),
    us: _("Your side forfeits in {time}, unless one of you comes back.", { time }),
    other: (/** @type {string} */ name) => _("{name} is away, and forfeits in {time}.", { name, time }),
    others: (/** @type {string} */ name) => _("{name} are away, and forfeit in {time}.", { name, time }),
  }),
  forfeited: {
    you: _("You forfeited the match."),
    us: _("Your side forfeited the match."),
    other: (/** @type {string} */ name) => _("{name} forfeited the match.", { name }),
    others: (/** @type {string} */ name) =>
      pgettext("a side of several players", "{name} forfeited the match.", { name }),
  },
  outOfMatch: _("You are out of this match."),
  playingOut: _("Time is up. The computer is finishing the match."),
  wasPlayedOut: _("Time ran out, so the computer finished the match."),
  replaced: _("The computer is playing for you."),
  /** @param {string} name */
  returned: (name) => _("{name} is back.", { name }),
  resigned: {
    you: _("You resigned."),
    other: (/** @type {string} */ name) => _("{name} resigned.", { name }),
  },
  takeSeatBack: _("Take my seat back"),
  leaveMatch: _("Leave the match"),
  leavingKeepsSeat: _("The computer takes your seat, and you can come back to it."),
  leavingEndsIt: _("No other person is at the table, so the match is abandoned."),
  leavingForfeits: _("A side that has nobody at the table for a minute forfeits the match."),
  lossUnlessBack: _("If the others play on and you do not come back, it counts as a loss."),
  countsAsLoss: _("It counts as a loss."),
  countsAsNothing: _("It counts neither as a win nor as a loss."),
  resign: _("Resign"),
  resigningCosts: _("It counts as a loss, and you cannot come back to this match."),
  partnerPlaysOn: _("Your side plays on, with the computer in your seat."),
});
