// node server.js PORT DATABASE_URL

const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");
const game = require("./game");

const [port, databaseUrl] = process.argv.slice(2);
// Connections stay open between rounds, so that the peer never pays for a new one.
const db = new PostgresStore(databaseUrl, { logging: false, pool: { min: 10, max: 10 } });

// `port` goes to Node's `listen` as it is, which is the only way to name a host.
Server({ games: [game], db, origins: false }).run({
  port: { host: "127.0.0.1", port: Number(port) },
  callback: () => console.log("The peer is ready."),
});
