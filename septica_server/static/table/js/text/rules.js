// The rules in words, section by section. At a table they are that table's own.

import { deck } from "../settings.js";
import { _ } from "./gettext.js";

/** @typedef {{cards?: string[], title: string, paragraphs: string[]}} Section */
/** The rules of a table. Without them, a section describes Șeptică. @typedef {Match["rules"] | undefined} Rules */

/** @param {Rules} rules @returns {Section} */
const aim = (rules) => ({
  cards: ["10H", "10S", "AD", "AC"],
  title: _("The aim"),
  paragraphs: [
    rules?.last_trick
      ? _(
          "Collect 10s and aces. Each is one point, and so is the last trick, so a game has nine. The side with the most wins it.",
        )
      : _(
          "Collect 10s and aces. Each is one point, so a game has eight, and the side with the most wins it.",
        ),
    deck() === "german"
      ? _(
          "The deck has 32 cards: 7, 8, 9, 10, Unter, Ober, king and ace. Suits never matter, and no card is higher than another. Everyone is dealt four; the rest make the stock.",
        )
      : _(
          "The deck has 32 cards: 7, 8, 9, 10, jack, queen, king and ace. Suits never matter, and no card is higher than another. Everyone is dealt four; the rest make the stock.",
        ),
  ],
});

/** @returns {Section} */
const taking = () => ({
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
});

/** @param {Rules} rules @returns {Section} */
function continuing(rules) {
  const title = _("Continuing, or gata");
  if (rules?.continuing === "never")
    return { title, paragraphs: [_("A trick is one card from each player.")] };
  /** @type {Record<string, string>} */
  const when = {
    opponent: _(
      "When everyone has played and the opener's side holds the trick, it is over. If an opponent holds it, the opener chooses: play another card that takes it, and make everyone play again, or say “gata” and let it go.",
    ),
    others: _(
      "When everyone has played and the opener holds the trick, it is over. If anyone else holds it, even a partner, the opener chooses: play another card that takes it, and make everyone play again, or say “gata” and let it go.",
    ),
    always: _(
      "When everyone has played, the opener chooses, whoever holds the trick: play another card that takes it, and make everyone play again, or end the trick, which goes to its holder.",
    ),
  };
  return {
    cards: ["KH", "7C", "KS", "10D"],
    title,
    paragraphs: [
      when[rules?.continuing ?? "opponent"],
      _(
        "Above, Ana led a king and Bogdan cut. She continued with a second king, and he had to add a 10. The four cards and the point are hers.",
      ),
      _(
        "An opener who cannot continue still says gata, so that nobody learns what they lack. If they have no cards left, the trick ends by itself.",
      ),
    ],
  };
}

/** @returns {Section} */
const drawing = () => ({
  title: _("Drawing"),
  paragraphs: [
    _(
      "The holder collects the trick and opens the next. First everyone draws back up to four cards, one at a time, beginning with the holder, so a short stock is shared evenly. When it is empty, you play out your hand.",
    ),
  ],
});

const cuttingEights = () =>
  _(
    "At 3, 5 and 6 players two 8s, picked at random for each game, are shown and taken out. The other two cut like 7s, and 7s and 8s cut each other.",
  );

/** @returns {Section} */
const everyTableSize = () => ({
  cards: ["7S", "8H"],
  title: _("From two to six players"),
  paragraphs: [
    _(
      "At 2, 3 and 5 players everyone plays alone. At 4 and 6 you play in pairs: partners sit opposite and share their points, but never see each other's cards.",
    ),
    cuttingEights(),
  ],
});

/** @param {Match} match @returns {Section} */
function thisTable({ players, rules, game }) {
  const sides =
    rules.sides === players
      ? _("Everyone plays alone.")
      : _("Partners have the same colour and share their points, but never see each other's cards.");
  const eights = rules.eights_cut
    ? cuttingEights()
    : _("Two 8s, picked at random for each game, are shown and taken out. The other two are plain cards.");
  return { title: _("At this table"), paragraphs: game?.removed.length ? [sides, eights] : [sides] };
}

/** @param {Rules} rules @returns {Section} */
function games(rules) {
  const ties =
    rules?.ties === "last_trick"
      ? _("Of the tied sides, the last to take a trick wins.")
      : _("If the top score is shared, it is void and another is dealt.");
  const sweeps = rules?.stakes
    ? _("All the points are worth 2 wins, and all the tricks 3.")
    : _("Taking all the points earns a cry of “Toate punctele!”, and nothing more.");
  const opener =
    rules?.next_opener === "winner"
      ? _("The side that won a game opens the next.")
      : _("Each game is opened by the next player.");
  return {
    title: _("Games and the match"),
    paragraphs: [
      [_("A game is played to the last card."), ties, sweeps].join(" "),
      [
        _(
          "A match goes to the first side to win the number of games that the table has agreed on. A random player opens the first game.",
        ),
        opener,
      ].join(" "),
    ],
  };
}

/** @returns {Section} */
const clock = () => ({
  title: _("The clock"),
  paragraphs: [
    _(
      "At a table with a clock, the computer moves for you when your time runs out. After two such moves in a row it keeps your seat until you take it back.",
    ),
  ],
});

/** @param {Match} [match] */
export const rules = (match) => [
  aim(match?.rules),
  taking(),
  continuing(match?.rules),
  drawing(),
  match ? thisTable(match) : everyTableSize(),
  games(match?.rules),
  clock(),
];
