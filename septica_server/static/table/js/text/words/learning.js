// The review and the tutorial.

import { _, ngettext } from "../gettext.js";

export const words = () => ({
  review: _("Review"),
  game: _("Game"),
  move: _("Move"),
  previousMove: _("Previous move"),
  nextMove: _("Next move"),
  nothingToReview: _("No game of this match has been finished."),
  stepThrough: _("Step through the game with the arrows."),
  /** @param {string} chance */
  agrees: (chance) => _("The expert agrees ({chance} to win).", { chance }),

  tutorialIntro: _("Each step is a short deal that you really play. Mistakes cost nothing."),
  tutorialRules: _("The tutorial teaches the Romanian game, Șeptică."),
  /** @param {string} game */
  howGameDiffers: (game) => _("{game} differs from it in these rules:", { game }),
  begin: _("Begin"),
  carryOn: _("Carry on"),
  done: _("(done)"),
  nextStep: _("Next step"),
  playForReal: _("Play a match"),
  nextMistake: _("Next mistake"),
  /** @param {number} count @param {number} all */
  mistakes: (count, all) => {
    const decisions = ngettext("{count} decision", "{count} decisions", all);
    if (!count)
      return _("In your {decisions} the expert finds no mistake, judging by what you could see.", {
        decisions,
      });
    return ngettext(
      "In your {decisions} the expert finds {count} mistake, judging by what you could see.",
      "In your {decisions} the expert finds {count} mistakes, judging by what you could see.",
      count,
      { decisions },
    );
  },
  /** @param {string} chance */
  asGood: (chance) => _("As good as the expert's move ({chance} to win).", { chance }),
  /** @param {string} move @param {string} best @param {string} own */
  tooClose: (move, best, own) =>
    _("The expert's choice: {move}. At {best} against your {own}, it is too close to call.", {
      move,
      best,
      own,
    }),
  /** @param {string} move @param {string} best @param {string} own */
  mistake: (move, best, own) =>
    _("A mistake. The expert's choice: {move} ({best} to win, against your {own}).", { move, best, own }),
  /** @param {string} own */
  unsolvedMistake: (own) => _("A mistake: it leaves {own} to win. Can you find a better move?", { own }),
  showAnswer: _("Show the answer"),
  autoplay: _("Autoplay"),
  /** @param {string} low @param {string} high */
  chanceGraph: (low, high) =>
    _("A graph of your chance to win, which was between {low} and {high}.", { low, high }),
  tryAgain: _("Try again"),
  backToGame: _("Back to the game"),
  yourTry: _("This is what you saw. Which move would you make now?"),
  /** @param {string} chance */
  stillMistake: (chance) => _("That is a mistake: {chance} to win. Try another.", { chance }),
  /** @param {string} chance */
  betterTry: (chance) => _("Yes! That gives {chance} to win.", { chance }),
});
