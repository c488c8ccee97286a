// What is said of the guest's matches on the home screen and in the banner.

import { _, ngettext } from "../gettext.js";

export const words = () => ({
  accept: _("Accept"),
  dismiss: _("Dismiss"),
  latestResults: _("While you were away"),
  /** @param {string} time */
  timeLeft: (time) => _("Time left: {time}", { time }),
  /** @param {string} name */
  invitesYou: (name) => _("{name} invites you to a match.", { name }),
  matchAwaitsYou: _("A match is waiting for you."),
  /** @param {number} round @param {string} name */
  roundIsReady: (round, name) => _("Round {round} of {name} is ready.", { round, name }),
  /** @param {string} names */
  matchIsOn: (names) => _("Your match is on: {names}.", { names }),
  /** @param {string} names */
  yourTurnWith: (names) => _("It is your turn in your match with {names}.", { names }),
  /** @param {string} names */
  computerHasYourSeat: (names) => _("The computer is playing for you in your match with {names}.", { names }),
  notificationsEnded: _(
    "Notifications have stopped on this device. You can turn them on again in your profile.",
  ),
  /** @param {number} count */
  othersOnline: (count) =>
    ngettext("{count} other person is online.", "{count} other people are online.", count),
  nobodyOnline: _("Nobody else is online right now."),
});
