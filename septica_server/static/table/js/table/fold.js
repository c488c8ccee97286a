// The table between two of the server's states, worked out from events so that each can be shown in turn.

import { GATA, inOrder, rankOf } from "../cards/cards.js";

/** @param {number} opener @returns {Trick} */
const emptyTrick = (opener) => ({ opener, cards: [], holder: opener, points: 0 });

/** Only the server says what is legal, so these states offer no move.
 * @param {Match} match @param {Game} game @param {Card[]} hand @param {boolean} resting @returns {Dealt} */
function position(match, game, hand, resting) {
  const { opener, cards } = game.trick;
  const seat = (opener + cards.length) % match.players;
  const turn = { number: 0, seat, deciding: seat === opener && cards.length > 0, deadline: null };
  const you = match.you && { ...match.you, hand, legal_moves: [] };
  return { ...match, status: "playing", game, you, turn: resting ? null : turn };
}

/** @param {Game} game */
const deckSize = ({ stock, hand_sizes, trick, tricks }) =>
  [...hand_sizes, ...[trick, ...tricks].map(({ cards }) => cards.length)].reduce(
    (sum, count) => sum + count,
    stock,
  );

/** @param {Dealt} match @param {GameStarted} event */
export function dealt(match, event) {
  const { hand_size } = match.game;
  const game = {
    ...match.game,
    number: event.game,
    removed: event.removed,
    stock: deckSize(match.game) - hand_size * match.players,
    hand_sizes: match.seats.map(() => hand_size),
    points: match.wins.map(() => 0),
    trick: emptyTrick(event.opener),
    tricks: [],
  };
  return position(match, game, event.hand ?? [], false);
}

/** After a move, with a trick that it ended still on the table. @param {Dealt} match @param {MoveMade} event */
export function played(match, event) {
  const { game } = match;
  const laid = event.move === GATA ? [] : [event.move];
  const cards = [...game.trick.cards, ...laid];
  const points = cards.filter((card) => game.point_ranks.includes(rankOf(card))).length;
  const trick = { ...game.trick, cards, holder: event.holder, points };
  const sizes = game.hand_sizes.map((size, seat) => (seat === event.seat ? size - laid.length : size));
  const hand = match.you?.hand.filter((card) => card !== event.move) ?? [];
  return position(match, { ...game, trick, hand_sizes: sizes }, hand, event.trick !== null);
}

/** After the trick is collected and everyone has drawn. @param {Dealt} match @param {EndedTrick} trick */
export function collected(match, trick) {
  const game = structuredClone(match.game);
  game.points[match.seats[trick.holder].side] += trick.points;
  game.tricks.push(trick);
  game.trick = emptyTrick(trick.holder);
  for (const { seat, count } of trick.draws) {
    game.hand_sizes[seat] += count;
    game.stock -= count;
  }
  const hand = inOrder([...(match.you?.hand ?? []), ...trick.draws.flatMap((draw) => draw.cards ?? [])]);
  return position(match, game, hand, game.hand_sizes[0] === 0);
}

/** @param {Dealt} match @param {Result} result @returns {Dealt} */
export function scored(match, result) {
  const wins = match.wins.map((count, side) => count + (side === result.winner ? result.stake : 0));
  const game = { ...match.game, points: result.points };
  return { ...match, game, wins, results: [...match.results, result] };
}
