// Blocking and reporting other players, and the list of recent opponents.

import { _, pgettext } from "../gettext.js";

export const words = () => ({
  /** @param {string} name */
  playerOptions: (name) => _("{name}: profile, block or report", { name }),
  seeProfile: _("Profile"),
  block: _("Block"),
  /** @param {string} name */
  blockExplained: (name) =>
    _(
      "{name} will not be able to invite you or join your tables, and is not told. You will not see their reactions. Only a rated match can still pair you.",
      { name },
    ),
  /** @param {string} name */
  nowBlocked: (name) => _("Blocked: {name}", { name }),
  youHaveBlocked: _("You have blocked this player."),
  blockedMark: _("Blocked"),
  unblock: _("Unblock"),
  /** @param {string} name */
  unblocked: (name) => _("No longer blocked: {name}", { name }),
  blockedPlayers: _("Blocked players"),
  blocksExplained: _(
    "A blocked player cannot invite you or join your tables, and their reactions are hidden.",
  ),
  noBlocks: _("You have blocked nobody."),

  report: _("Report"),
  /** @param {string} name */
  reportExplained: (name) => _("Only the operator of this server reads it. {name} is not told.", { name }),
  reportReason: _("What is wrong?"),
  reportReasons: {
    name: _("Offensive name"),
    cheating: _("Cheating"),
    stalling: _("Stalling"),
    harassment: _("Harassment"),
    other: pgettext("a reason for a report", "Something else"),
  },
  reasonNeeded: _("Choose what is wrong first."),
  reportNote: _("What happened? (optional)"),
  alsoBlock: _("Also block this player"),
  sendReport: _("Send the report"),
  reportSent: _("Thank you. The operator has your report."),

  recentOpponents: _("Recent opponents"),
  noOpponents: _("The people you play with will be listed here."),
  /** @param {number} wins @param {number} losses */
  yourScore: (wins, losses) => _("your score {wins}–{losses}", { wins, losses }),
});
