/** Each section is a heading and its paragraphs, in both languages.
 * @type {{cards?: string[], en: string[], ro: string[]}[]} */
export const RULES = [
  {
    cards: ["10H", "10S", "AD", "AC"],
    en: [
      "The aim",
      "Collect 10s and aces. Each is one point, so a game has eight, and the side with the most wins it.",
      "The deck has 32 cards: 7, 8, 9, 10, jack, queen, king and ace. Suits never matter, and no card is higher than another. Everyone is dealt four; the rest make the stock.",
    ],
    ro: [
      "Scopul jocului",
      "Adună zecari și ași. Fiecare face un punct, deci sunt opt într-un joc, iar cine strânge cele mai multe îl câștigă.",
      "Pachetul are 32 de cărți: 7, 8, 9, 10, valet, damă, popă și as. Culoarea nu contează și nicio carte nu e mai mare decât alta. Fiecare jucător primește patru; restul rămân în pachet.",
    ],
  },
  {
    cards: ["7H", "7D", "7C", "7S"],
    en: [
      "Taking a trick",
      "The opener leads any card, and everyone else adds any card, in turn. A card of the lead's rank takes the trick. So does a 7, whatever was led: it cuts.",
      "The last player to take the trick holds it, even over a partner. If nobody takes it, the opener holds it.",
    ],
    ro: [
      "Cum iei o mână",
      "Cine deschide pune orice carte, apoi ceilalți pun pe rând câte una, la alegere. O carte de aceeași valoare cu prima ia mâna. La fel și șeptarul, cu orice s-ar fi deschis: el taie.",
      "Mâna e la cel care a luat-o ultimul, chiar și de la partener. Dacă n-o ia nimeni, rămâne la cel care a deschis.",
    ],
  },
  {
    cards: ["KH", "7C", "KS", "10D"],
    en: [
      "Continuing, or gata",
      "When everyone has played and the opener's side holds the trick, it is over. If an opponent holds it, the opener chooses: play another card that takes it, and make everyone play again, or say “gata” and let it go.",
      "Above, Ana led a king and Bogdan cut. She continued with a second king, and he had to add a 10. The four cards and the point are hers.",
      "An opener who cannot continue still says gata, so that nobody learns what they lack. If they have no cards left, the trick ends by itself.",
    ],
    ro: [
      "Continui sau spui „gata”",
      "După ce au pus toți, dacă mâna e la cel care a deschis sau la partenerul lui, ea se încheie. Dacă e la un adversar, cel care a deschis alege: mai pune o carte care o ia, și atunci toți mai joacă una, sau spune „gata” și o lasă.",
      "Mai sus, Ana a deschis cu un popă, iar Bogdan a tăiat. Ea a continuat cu al doilea popă, iar el a fost nevoit să dea un zece. Cele patru cărți și punctul sunt ale ei.",
      "Spui „gata” și când nu ai cu ce continua, ca să nu afle nimeni ce îți lipsește. Dacă nu mai ai cărți deloc, mâna se încheie de la sine.",
    ],
  },
  {
    en: [
      "Drawing",
      "The holder collects the trick and opens the next. First everyone draws back up to four cards, one at a time, beginning with the holder, so a short stock is shared evenly. When it is empty, you play out your hand.",
    ],
    ro: [
      "Trasul cărților",
      "Cine a luat mâna o deschide pe următoarea. Mai întâi trag toți, câte o carte pe rând, începând cu el, până au iar patru; astfel, ultimele cărți se împart egal. Când pachetul se termină, joci cu ce ți-a rămas.",
    ],
  },
  {
    cards: ["7S", "8H"],
    en: [
      "From two to six players",
      "At 2, 3 and 5 players everyone plays alone. At 4 and 6 you play in pairs: partners sit opposite and share their points, but never see each other's cards.",
      "At 3, 5 and 6 players two 8s, picked at random for each game, are shown and taken out. The other two cut like 7s, and 7s and 8s cut each other.",
    ],
    ro: [
      "De la doi la șase jucători",
      "La 2, 3 și 5 jucători, fiecare joacă pentru el. La 4 și la 6 se joacă pe perechi: partenerii stau față în față și adună punctele împreună, dar nu își văd cărțile.",
      "La 3, 5 și 6 jucători se scot, la vedere, doi optari aleși la întâmplare pentru fiecare joc. Ceilalți doi taie ca șeptarii, iar șeptarii și optarii se taie între ei.",
    ],
  },
  {
    en: [
      "Games and the match",
      "A game is played to the last card. If the top score is shared, it is void and another is dealt. Taking all eight points earns a cry of “Toate punctele!”, and nothing more.",
      "A match goes to the first side to win the number of games that the table has agreed on. A random player opens the first game, and the next player round the table opens each one after.",
    ],
    ro: [
      "Jocul și meciul",
      "Jocul se duce până la ultima carte. Dacă e egalitate pe primul loc, se anulează și se împart cărțile din nou. Cine ia toate cele opt puncte aude „Toate punctele!”, dar nu primește nimic în plus.",
      "Meciul îl câștigă cine ajunge primul la numărul de jocuri stabilit la masă. Primul joc e deschis de un jucător tras la sorți, iar fiecare joc nou, de următorul la rând.",
    ],
  },
  {
    en: [
      "The clock",
      "At a table with a clock, the computer moves for you when your time runs out. After two such moves in a row it keeps your seat until you take it back.",
    ],
    ro: [
      "Ceasul",
      "La mesele cu ceas, calculatorul joacă în locul tău când îți expiră timpul. După două astfel de mutări la rând, îți ține locul până când îl iei înapoi.",
    ],
  },
];
