// Words that every screen uses.

import { _ } from "../gettext.js";

export const words = () => ({
  back: _("Back"),
  close: _("Close"),
  cancel: _("Cancel"),
  home: _("Home"),
  save: _("Save"),
  copy: _("Copy"),
  copied: _("Copied."),
  copyByHand: _("It is selected: copy it."),
  more: _("Show more"),
  and: _(" & "),
  or: _(" or "),
  unreachable: _("The server cannot be reached."),
  retrying: _("Trying again…"),
  reconnecting: _("Reconnecting…"),
  banned: _(
    "The operator of this server has banned your profile. It stays in this browser, and works again if the ban is lifted.",
  ),
  /** @param {string} time */
  bannedUntil: (time) =>
    _("The operator of this server has banned your profile. The ban ends: {time}", { time }),
  cannotOpen: _("That did not work"),
  /** @param {number} share */
  percent: (share) => _("{number}%", { number: Math.round(share * 100) }),
  /** @param {number} seconds */
  duration(seconds) {
    if (seconds < 120) return _("{seconds} s", { seconds });
    if (seconds < 7200) return _("{minutes} min", { minutes: Math.round(seconds / 60) });
    return _("{hours} h", { hours: Math.round(seconds / 3600) });
  },
});
