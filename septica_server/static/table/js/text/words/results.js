// How games and matches end.

import { _, ngettext, pgettext } from "../gettext.js";

export const words = () => ({
  winsGame: {
    you: _("You win the game!"),
    other: (/** @type {string} */ name) => _("{name} wins the game.", { name }),
    us: _("Your side wins the game!"),
    others: (/** @type {string} */ name) => _("{name} win the game.", { name }),
  },
  winsMatch: {
    you: _("You win the match!"),
    other: (/** @type {string} */ name) => _("{name} wins the match.", { name }),
    us: _("Your side wins the match!"),
    others: (/** @type {string} */ name) => _("{name} win the match.", { name }),
  },
  allPoints: _("Toate punctele!"),
  voidGame: _("A tie."),
  voidExplained: _("The game is void, and another is dealt."),
  abandoned: _("Match abandoned"),
  noWinner: _("No winner"),
  standInWins: _("The computer wins for an absent player."),
  bestWhoStayed: _("The match goes to the best of those who stayed."),
  nobodyStayed: _("Nobody stayed to the end."),
  /** @param {string} names */
  levelAmongStayers: (names) => _("The best of those who stayed are level: {names}.", { names }),
  gameByGame: _("Game by game"),
  won: {
    you: _("You won"),
    other: (/** @type {string} */ name) => _("{name} won", { name }),
    us: _("Your side won"),
    others: (/** @type {string} */ name) => pgettext("a side of several players", "{name} won", { name }),
  },
  /** @param {string} score */
  byScore: (score) => _("{score}.", { score }),
  withAllPoints: _("with all the points!"),
  /** @param {string} score */
  tiedAt: (score) => _("Tied {score}: void.", { score }),
  rematch: _("Rematch"),
  acceptRematch: _("Accept the rematch"),
  watchRematch: _("Watch the rematch"),
  seeRematch: _("See the rematch"),
  rematchIs: {
    waiting: _("A rematch is waiting."),
    playing: _("A rematch is on!"),
    finished: _("The rematch is over."),
    abandoned: _("The rematch was abandoned."),
  },
  download: _("Download the record"),
  goToRematch: _("Go to the rematch"),
  notInRematch: _("You are not in the rematch."),
  noSeatInRematch: _("The rematch has no seat left for you."),
  /** @param {string} name */
  wantsRematch: (name) => _("{name} wants a rematch.", { name }),
  /** @param {string} name */
  hasNotAnswered: (name) => _("{name} has not answered.", { name }),
  /** @type {Record<string, string>} */
  endReasons: {
    deserted: _("Everyone left the table."),
    expired: _("Nobody played for too long."),
    operator: _("The server's operator ended it."),
    forfeit: _("Every side has forfeited."),
    organiser: _("The organiser ended the match."),
    cancelled: _("The host closed the table."),
  },
  lostByAbsence: _("It counts as a loss for you, as you did not see it out."),
  preparedDoesNotCount: _("The cards were prepared, so it does not count in your statistics."),
  doesNotCount: _("It does not count for you, as you made no move."),
  /** @param {string} side @param {string} points */
  forLastTrick: (side, points) => _("For the last trick, {points}: {side}.", { points, side }),
  includesLastTrick: _("The score includes 1 point for the last trick."),
  tieBroken: _("The points are level, so the tied side that took a trick last wins."),
  /** @type {Record<number, string | undefined>} */
  stakes: {
    2: _("A double game: taking all the points is worth 2 wins."),
    3: _("A triple game: taking every trick is worth 3 wins."),
  },
  everyTrick: _("Every trick!"),
  withEveryTrick: _("with every trick!"),
  result: _("Result"),
  nextGame: _("Next game"),
  scoreSheet: _("Score sheet"),
  matchesWon: _("Matches won"),
  /** @param {number} number */
  pointsInGame: (number) => _("Points in game {number}", { number }),
  whileAway: _("While you were away"),
  backToTable: _("Back to the table"),
  /** @param {number} count */
  luck: (count) => ({
    won: ngettext(
      "These cards win {count} game in 100, and you won.",
      "These cards win {count} games in 100, and you won.",
      count,
    ),
    lost: ngettext(
      "These cards win {count} game in 100, and you lost.",
      "These cards win {count} games in 100, and you lost.",
      count,
    ),
    tied: ngettext(
      "These cards win {count} game in 100, and it was a tie.",
      "These cards win {count} games in 100, and it was a tie.",
      count,
    ),
  }),
});
