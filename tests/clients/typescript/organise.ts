// An app runs a check-in, cancels another, and pages through its matches. Arguments: the server, the key.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

function ok<T>({ data, error }: { data?: T; error?: components["schemas"]["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const [, , baseUrl, key = ""] = process.argv;
const holding = (token: string) => createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
const app = holding(key);

const seats = [{ external_id: "ana" }, { external_id: "bogdan" }];
const tokens: string[] = [];
for (const path of seats)
  tokens.push(ok(await app.PUT("/api/v1/app/players/{external_id}", { params: { path } })).token);
const create = async () => ok(await app.POST("/api/v1/app/matches", { body: { seats, check_in_seconds: 600 } }));
const [first, second] = await Promise.all([create(), create(), create(), create(), create()]);

const statuses: string[] = [];
for (const token of tokens)
  statuses.push(ok(await holding(token).POST("/api/v1/matches/join", { body: { code: first.code ?? "" } })).status);
const ruling = { params: { path: { id: second.id } }, body: { winner: null } };
statuses.push(ok(await app.POST("/api/v1/app/matches/{id}/end", ruling)).status);

const pages: string[][] = [];
let cursor: string | undefined;
do {
  const page = ok(await app.GET("/api/v1/app/matches", { params: { query: { limit: 2, cursor } } }));
  pages.push(page.results.map(({ id }) => id));
  cursor = page.next_cursor ?? undefined;
} while (cursor);

console.log(JSON.stringify({ statuses, pages }));
