import { deck } from "../settings.js";
import { _ } from "./gettext.js";

/** The page of rules, section by section.
 * @returns {{cards?: string[], title: string, paragraphs: string[]}[]} */
export const rules = () => [
  {
    cards: ["10H", "10S", "AD", "AC"],
    title: _("The aim"),
    paragraphs: [
      _("Collect 10s and aces. Each is one point, so a game has eight, and the side with the most wins it."),
      deck() === "german"
        ? _(
            "The deck has 32 cards: 7, 8, 9, 10, Unter, Ober, king and ace. Suits never matter, and no card is higher than another. Everyone is dealt four; the rest make the stock.",
          )
        : _(
            "The deck has 32 cards: 7, 8, 9, 10, jack, queen, king and ace. Suits never matter, and no card is higher than another. Everyone is dealt four; the rest make the stock.",
          ),
    ],
  },
  {
    cards: ["7H", "7D", "7C", "7S"],
    title: _("Taking a trick"),
    paragraphs: [
      _(
        "The opener leads any card, and everyone else adds any card, in turn. A card of the lead's rank takes the trick. So does a 7, whatever was led: it cuts.",
      ),
      _(
        "The last player to take the trick holds it, even over a partner. If nobody takes it, the opener holds it.",
      ),
    ],
  },
  {
    cards: ["KH", "7C", "KS", "10D"],
    title: _("Continuing, or gata"),
    paragraphs: [
      _(
        "When everyone has played and the opener's side holds the trick, it is over. If an opponent holds it, the opener chooses: play another card that takes it, and make everyone play again, or say “gata” and let it go.",
      ),
      _(
        "Above, Ana led a king and Bogdan cut. She continued with a second king, and he had to add a 10. The four cards and the point are hers.",
      ),
      _(
        "An opener who cannot continue still says gata, so that nobody learns what they lack. If they have no cards left, the trick ends by itself.",
      ),
    ],
  },
  {
    title: _("Drawing"),
    paragraphs: [
      _(
        "The holder collects the trick and opens the next. First everyone draws back up to four cards, one at a time, beginning with the holder, so a short stock is shared evenly. When it is empty, you play out your hand.",
      ),
    ],
  },
  {
    cards: ["7S", "8H"],
    title: _("From two to six players"),
    paragraphs: [
      _(
        "At 2, 3 and 5 players everyone plays alone. At 4 and 6 you play in pairs: partners sit opposite and share their points, but never see each other's cards.",
      ),
      _(
        "At 3, 5 and 6 players two 8s, picked at random for each game, are shown and taken out. The other two cut like 7s, and 7s and 8s cut each other.",
      ),
    ],
  },
  {
    title: _("Games and the match"),
    paragraphs: [
      _(
        "A game is played to the last card. If the top score is shared, it is void and another is dealt. Taking all eight points earns a cry of “Toate punctele!”, and nothing more.",
      ),
      _(
        "A match goes to the first side to win the number of games that the table has agreed on. A random player opens the first game, and the next player round the table opens each one after.",
      ),
    ],
  },
  {
    title: _("The clock"),
    paragraphs: [
      _(
        "At a table with a clock, the computer moves for you when your time runs out. After two such moves in a row it keeps your seat until you take it back.",
      ),
    ],
  },
];
