// Setting a table up.

import { _, ngettext } from "../gettext.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

export const words = () => ({
  players: _("Players"),
  length: _("Match length"),
  /** @param {number} wins */
  bestOf: (wins) => (wins === 2 ? _("Best of 3") : _("Best of 5")),
  /** @param {number} wins */
  firstTo: (wins) => (wins === 1 ? _("One game") : _("First to {wins}", { wins })),
  level: _("Level"),
  /** @type {Record<string, string>} */
  levels: { beginner: _("beginner"), medium: _("medium"), expert: _("expert") },
  style: _("Style"),
  mixedStyles: [_("Mixed"), _("Each computer has a style of its own, drawn at random.")],
  play: _("Play"),
  turnTime: _("Time for a move"),
  /** @param {number} seconds */
  clock(seconds) {
    if (seconds % DAY === 0) return ngettext("{count} day", "{count} days", seconds / DAY);
    if (seconds % HOUR === 0) return ngettext("{count} hour", "{count} hours", seconds / HOUR);
    if (seconds % MINUTE === 0) return _("{minutes} min", { minutes: seconds / MINUTE });
    return _("{seconds} s", { seconds });
  },
  noClock: _("No clock"),
  /** @param {string} time */
  perMove: (time) => _("{time} a move", { time }),
  visibility: _("Who can join"),
  visibilities: { private: _("Invited only"), public: _("Anyone") },
  openTable: _("Open a table"),
  haveCode: _("Have a code?"),
  enter: _("Join"),
  /** @param {number} players @param {number} sides */
  lineUp(players, sides) {
    if (sides < players) return _("{sides} teams of {size}.", { sides, size: players / sides });
    return players === 2 ? _("One against one.") : _("Everyone plays alone.");
  },
  rules: _("Rules"),
  moreRules: _("More rules"),
  winsNeeded: _("Wins that take the match"),
  houseRules: _("House rules"),
  howItDiffers: _("How this table differs from the usual game:"),
  otherGames: _("House rules and sister games"),
  otherGamesExplained: _("Whoever sets a table up can choose one of these, or change single rules."),
});
