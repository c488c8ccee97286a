// Two-player Șeptică for boardgame.io, first to two wins.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"];
const CARDS = RANKS.flatMap((rank) => [..."HDCS"].map((suit) => rank + suit));
const HAND_SIZE = 4;
const TARGET = 2;

const rankOf = (card) => card.slice(0, -1);
const takes = (card, trick) => rankOf(card) === "7" || rankOf(card) === rankOf(trick.cards[0]);
const seatOnTurn = ({ trick }) => (trick.opener + trick.cards.length) % 2;
const roundIsComplete = (trick) => trick.cards.length > 0 && trick.cards.length % 2 === 0;

function legalMoves(game) {
  const hand = game.hands[seatOnTurn(game)];
  return roundIsComplete(game.trick) ? [...hand.filter((card) => takes(card, game.trick)), "gata"] : hand;
}

function openTrick(game, opener) {
  while (game.stock.length > 0 && game.hands[opener].length < HAND_SIZE) {
    game.hands[opener].push(game.stock.shift());
    game.hands[1 - opener].push(game.stock.shift());
  }
  game.trick = { opener, holder: opener, cards: [] };
}

function deal(opener, random) {
  const game = { opener, stock: random.Shuffle(CARDS), hands: [[], []], points: [0, 0], tricks: [] };
  openTrick(game, opener);
  return game;
}

// Returns whether the card ends the trick.
function lay(game, card) {
  const { trick, hands } = game;
  const seat = seatOnTurn(game);
  hands[seat].splice(hands[seat].indexOf(card), 1);
  trick.cards.push(card);
  if (takes(card, trick)) trick.holder = seat;
  return roundIsComplete(trick) && (trick.holder === trick.opener || hands[trick.opener].length === 0);
}

function collect(game) {
  const { trick } = game;
  game.points[trick.holder] += trick.cards.filter((card) => ["10", "A"].includes(rankOf(card))).length;
  game.tricks.push(trick);
  openTrick(game, trick.holder);
}

function play({ G, playerID, random }, move) {
  const { game } = G;
  if (Number(playerID) !== seatOnTurn(game) || !legalMoves(game).includes(move)) return INVALID_MOVE;
  G.turn += 1;
  if (move === "gata" || lay(game, move)) collect(game);
  if (game.hands.some((hand) => hand.length > 0)) return;
  const [first, second] = game.points;
  if (first !== second) G.wins[first > second ? 0 : 1] += 1;
  if (!G.wins.includes(TARGET)) G.game = deal(1 - game.opener, random);
}

function playerView({ G, playerID }) {
  const { stock, hands, ...open } = G.game;
  return {
    ...G,
    game: { ...open, stock: stock.length, handSizes: hands.map((hand) => hand.length) },
    hand: hands[playerID] ?? null,
    legalMoves: playerID === String(seatOnTurn(G.game)) ? legalMoves(G.game) : [],
  };
}

module.exports = {
  name: "septica",
  minPlayers: 2,
  maxPlayers: 2,
  setup: ({ random }) => ({ turn: 1, wins: [0, 0], game: deal(random.Die(2) - 1, random) }),
  // A client lacks the stock, so it cannot play a move ahead of the server.
  moves: { play: { move: play, client: false } },
  // Both spare the peer work: its own turn order would log a second entry a move, and undo stores old states.
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
  playerView,
  endIf: ({ G }) => (G.wins.includes(TARGET) ? { winner: G.wins.indexOf(TARGET) } : undefined),
};
