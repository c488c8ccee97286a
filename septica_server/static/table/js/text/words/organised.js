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
});
