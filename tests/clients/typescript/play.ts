// A whole match through openapi-fetch and the types that openapi-typescript generates, as api.ts.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Problem = components["schemas"]["Problem"];

function ok<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const baseUrl = process.argv[2];
const anyone = createClient<paths>({ baseUrl });
const { token } = ok(await anyone.POST("/api/v1/players", { body: { name: "Ștefan" } }));
const client = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
let match = ok(await client.POST("/api/v1/matches", { body: { target: 2, bots: [{ level: "beginner" }] } }));
const path = { id: match.id };

const move = (body: components["schemas"]["MakeMoveRequest"]) =>
  client.POST("/api/v1/matches/{id}/moves", { params: { path }, body });
const refusal = (await move({ turn: 999, move: "7H" })).error?.code;

const turns: number[] = [];
const decks: number[] = [];
const unknown: string[] = [];
let cards = 0;
let after = 0;
while (match.status === "playing") {
  const params = { path, query: { after, wait: 30 } };
  const update = ok(await client.GET("/api/v1/matches/{id}/events", { params }));
  match = update.match;
  after = match.seq;
  for (const event of update.events) {
    switch (event.type) {
      case "move_made":
        turns.push(event.turn);
        cards += event.trick?.cards.length ?? 0;
        break;
      case "game_ended":
        decks.push(event.deck.length);
        // @ts-expect-error: this fails to compile if events stop being narrowed by their type.
        event.move;
        break;
      case "seat_taken":
      case "game_started":
      case "match_ended":
        break;
      default:
        unknown.push(event.type);
    }
  }
  const first = match.you?.legal_moves[0];
  if (match.turn && first) ok(await move({ turn: match.turn.number, move: first }));
}

// Only the fields that we know: a request with any other is refused.
const { format, players, target, ...record } = ok(
  await client.GET("/api/v1/matches/{id}/record", { params: { path } }),
);
const games = record.games.map(({ opener, deck, moves }) => ({ opener, deck, moves }));
const replay = ok(await anyone.POST("/api/v1/replays", { body: { format, players, target, games } }));

const { status, wins, winner } = match;
console.log(JSON.stringify({ status, wins, winner, replayed_wins: replay.wins, turns, cards, decks, unknown, refusal }));
