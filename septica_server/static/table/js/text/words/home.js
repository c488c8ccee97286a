// The first screen, the profile and the settings.

import { _, ngettext, npgettext } from "../gettext.js";

export const words = () => ({
  tagline: _("Romania's card game. Free, with no account."),
  /** @param {string} game */
  localRules: (game) => _("Your tables start with the rules of {game}.", { game }),
  localDeck: _("The cards are German-suited, which you can change in your profile."),
  quickMatch: _("Quick match"),
  invitations: _("Invitations"),
  running: _("Back to your table"),
  tiles: {
    computer: [_("Play the computer"), _("Three levels, five styles")],
    friends: [_("Play with friends"), _("Invite them with a link")],
    lobby: [_("Public tables"), _("Join or watch")],
    matches: [_("Your matches"), _("Running and past")],
    tutorial: [_("Learn to play"), _("Twelve short steps")],
    devices: [_("Your devices"), _("Play on another one too")],
    ladder: [_("Ladder"), _("People and bots")],
    rules: [_("Rules"), _("All on one page")],
  },
  guest: _("Guest"),
  profile: _("Your profile"),
  yourName: _("Your name"),
  yourFace: _("Your face"),
  chooseFace: _("Choose your face"),
  nameAndFace: _("Name and face"),
  nameNeeded: _("Type a name first."),
  noAccount: _("You need no account: this browser remembers you."),
  /** @param {number} played @param {number} wins */
  stats(played, wins) {
    const matches = npgettext("at the start of a sentence", "{count} match", "{count} matches", played);
    return ngettext("{matches} played, {count} won.", "{matches} played, {count} won.", wins, { matches });
  },
  deleteGuest: _("Delete my profile"),
  deleteExplained: _(
    "You leave your running matches, and your name is removed from all of them. This cannot be undone.",
  ),
  language: _("Language"),
  pace: _("Pace of play"),
  paces: { slow: _("Slow"), calm: _("Calm"), fast: _("Brisk"), instant: _("Instant") },
  sound: _("Sound"),
  acceptInvitations: _("Others may invite me"),
});
