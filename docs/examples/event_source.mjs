// A match as a browser plays it: node --experimental-eventsource event_source.mjs http://127.0.0.1:8000

const server = process.argv[2];
const headers = { "Content-Type": "application/json" };

async function post(path, body = {}) {
  const response = await fetch(`${server}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

async function follow(id, onUpdate, after = 0) {
  const { url } = await post(`/matches/${id}/ticket`);
  const source = new EventSource(`${url}&after=${after}`);
  source.onmessage = (message) => {
    const update = JSON.parse(message.data);
    after = update.match.seq;
    if (["finished", "abandoned"].includes(update.match.status) && !update.more) source.close();
    onUpdate(update);
  };
  // EventSource reconnects by itself, but gives up after an HTTP error, such as for an expired ticket.
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) setTimeout(follow, 1000, id, onUpdate, after);
  };
}

headers.Authorization = `Bearer ${(await post("/players")).token}`;
const { id } = await post("/matches", { bots: [{ level: "medium" }] });
await follow(id, ({ match }) => {
  const [move] = match.you.legal_moves;
  if (move) post(`/matches/${id}/moves`, { turn: match.turn.number, move });
  if (match.status === "finished") console.log(`Side ${match.winner} won: ${match.wins}`);
});
