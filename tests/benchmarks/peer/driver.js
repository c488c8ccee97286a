// node driver.js PORT
// Plays through boardgame.io's own client. Reads a call a line, and answers each with a line of JSON.

const readline = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game");

const PATIENCE_MS = 15_000;
const server = `http://127.0.0.1:${Number(process.argv[2])}`;
const lobby = new LobbyClient({ server });
let tables = [];

class Seat {
  constructor(matchID, playerID, credentials) {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    this.client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
    this.client.subscribe((state) => {
      this.view = state?.G;
      if (this.view?.turn >= this.awaited?.turn) this.awaited.arrive();
    });
  }

  // Resolves to the time at which this seat's client shows that turn.
  sees(turn) {
    return new Promise((resolve, reject) => {
      const alarm = setTimeout(() => reject(new Error("no update came")), PATIENCE_MS);
      const arrive = () => {
        clearTimeout(alarm);
        this.awaited = undefined;
        resolve(performance.now());
      };
      this.awaited = { turn, arrive };
    });
  }
}

async function openTable() {
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: `Guest ${playerID}` });
    seats.push(new Seat(matchID, playerID, joined.playerCredentials));
  }
  // Only after both joins: connecting rewrites the match's players, and can erase a join that races it.
  for (const seat of seats) {
    const synced = seat.sees(1);
    seat.client.start();
    await synced;
  }
  return { matchID, seats, acknowledged: [] };
}

async function move({ seats, acknowledged }) {
  const [mover, other] = seats[0].view.legalMoves.length > 0 ? seats : seats.toReversed();
  const { turn, legalMoves } = mover.view;
  const chosen = legalMoves[Math.floor(Math.random() * legalMoves.length)];
  // The mover's own update is the only acknowledgement that boardgame.io gives.
  const echoed = mover.sees(turn + 1).then(() => acknowledged.push([turn, chosen]));
  const seen = other.sees(turn + 1);
  const sent = performance.now();
  mover.client.moves.play(chosen);
  const [seenAt] = await Promise.all([seen, echoed]);
  return (seenAt - sent) / 1000;
}

const calls = {
  async open({ count }) {
    while (tables.length < count) tables.push(await openTable());
    return tables.length;
  },

  async play({ moves, pace, offsets, limit }) {
    const began = performance.now();
    const elapsed = () => (performance.now() - began) / 1000;
    const delays = [];
    const errors = [];
    async function playTable(table, index) {
      for (let number = 0; number < moves && elapsed() < limit; number++) {
        const early = offsets[index] + number * pace - elapsed();
        if (early > 0) await sleep(early * 1000);
        delays.push(await move(table));
      }
    }
    await Promise.all(tables.map((...each) => playTable(...each).catch((error) => errors.push(`${error}`))));
    return { delays, errors, seconds: elapsed() };
  },

  close() {
    for (const seat of tables.flatMap((table) => table.seats)) seat.client.stop();
    const acknowledged = Object.fromEntries(tables.map((table) => [table.matchID, table.acknowledged]));
    tables = [];
    return acknowledged;
  },
};

async function main() {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const [name, options] = JSON.parse(line);
    console.log(JSON.stringify(await calls[name](options)));
  }
  process.exit();
}

main();
