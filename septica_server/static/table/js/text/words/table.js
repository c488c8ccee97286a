// The table, and what is said at it.

import { _, ngettext, pgettext } from "../gettext.js";

export const words = () => ({
  table: _("Card table"),
  menu: _("Menu"),
  score: _("Score"),
  gamesWon: _("Games won"),
  /** @param {number} number */
  gameNumber: (number) => _("Game {number}", { number }),
  you: _("You"),
  us: _("Us"),
  partner: _("partner"),
  /** @param {string} name */
  alongside: (name) => _("with {name}", { name }),
  computer: _("computer"),
  nameless: _("Nameless player"),
  watching: _("Watching"),
  watchingLink: _("Link for watching"),
  watchersSeeNoHand: _("Anyone with this link can watch the table. They see nobody's hand."),
  /** @param {number} days */
  linkLasts: (days) => ngettext("It works for {count} day.", "It works for {count} days.", days),
  /** @param {number} count */
  tricksTaken: (count) => ngettext("{count} trick taken", "{count} tricks taken", count),
  yourCards: _("Your cards"),
  stock: _("Stock"),
  lead: _("Led"),
  cuts: _("Cuts"),
  removed: _("Taken out"),
  lastTrick: pgettext("the trick before this one", "Last trick"),
  noTrickYet: _("No trick has been taken in this game yet."),
  keys: _("Keys: 1 to 4 play a card, and G says gata. The arrows and Enter work too."),
  yourLead: _("Your turn to lead."),
  yourTurn: _("Your turn."),
  yourDecision: _("Continue, or say gata?"),
  onlyGata: _("You cannot continue."),
  /** @param {string} cards */
  continueWith: (cards) => _("You can continue only with the {cards}. Otherwise, say gata.", { cards }),
  expertWarmingUp: _("The expert is getting ready. It takes about a minute."),
  moveKept: _("Your move is kept, and goes as soon as the server answers."),
  /** @param {string} name */
  thinking: (name) => _("{name} to play…", { name }),
  /** @param {string} name */
  deciding: (name) => _("{name} is deciding…", { name }),
  /** The button, and the call at the table. Some languages say another word when the opener's side keeps the trick.
   * @param {boolean} keeps */
  gata: (keeps) => (keeps ? pgettext("keeping the trick", "Gata") : pgettext("giving the trick up", "Gata")),
  gataAsMove: pgettext("the name of the move, inside a sentence", "“gata”"),
  cut: _("Cut!"),
  timeUp: _("Time is up."),
  holds: {
    you: _("You hold the trick."),
    other: (/** @type {string} */ name) => _("{name} holds the trick.", { name }),
  },
  takes: {
    you: _("You take the trick"),
    other: (/** @type {string} */ name) => _("{name} takes the trick", { name }),
  },
  react: _("Say something"),
  /** @type {Record<string, string>} */
  reactions: {
    hello: _("Hello!"),
    good_luck: _("Good luck!"),
    well_played: _("Well played!"),
    thanks: _("Thanks!"),
    wow: _("Wow!"),
    oops: _("Oops!"),
    good_game: _("Good game!"),
  },
  hint: _("Hint"),
  expertThinking: _("The expert is thinking…"),
  /** @param {string} move @param {string} chance */
  advice: (move, chance) => _("Best move: {move} ({chance} to win the game).", { move, chance }),
  bot: _("bot"),
  yoursToTake: _("Continue, or take it with gata?"),
  onlyTake: _("Say gata to take it."),
});
