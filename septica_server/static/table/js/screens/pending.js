// The part of the first screen that says what waits for the guest. It keeps itself up to date.

import * as api from "../api/calls.js";
import { me } from "../api/guest.js";
import { followInbox } from "../api/inbox.js";
import { hasGivenUp, ownSeat } from "../table/people.js";
import { t } from "../text/language.js";
import { watchLink } from "../ui/connection.js";
import { fill, h } from "../ui/dom.js";
import { flagTurn } from "../ui/title.js";
import { matchRow } from "./lists.js";

const MOST_RUNNING = 3;

/** Every turn, and a few of the other matches that can be gone back to. @param {Match[]} turns */
async function running(turns) {
  const pages = await Promise.all(["playing", "waiting"].map((status) => api.myMatches(`?status=${status}`)));
  const others = pages
    .flatMap((page) => page.results)
    .filter((match) => !hasGivenUp(ownSeat(match)) && !turns.some(({ id }) => id === match.id));
  return [...turns, ...others.slice(0, Math.max(0, MOST_RUNNING - turns.length))];
}

/** @param {string} title @param {HTMLElement[]} rows */
const list = (title, rows) => (rows.length ? [h("h2", {}, title), h("ul.rows", {}, ...rows)] : []);

/** @param {(guest: Me | null) => void} onGuest @param {AbortSignal} signal */
export function pendingMatches(onGuest, signal) {
  const element = h("section.running");
  const onLink = watchLink(signal);

  /** @param {Schemas["Inbox"]} inbox */
  async function onChange({ turns, invitations }) {
    const [guest, matches] = await Promise.all([me(), running(turns)]);
    if (signal.aborted) return;
    onLink(true);
    onGuest(guest);
    flagTurn(turns.length > 0);
    const focused = element.querySelector(":focus")?.getAttribute("href");
    const invited = invitations.map((match) => matchRow(match, "invited"));
    fill(
      element,
      ...list(t.invitations, invited),
      ...list(
        t.running,
        matches.map((match) => matchRow(match)),
      ),
    );
    [...element.querySelectorAll("a")].find((row) => row.getAttribute("href") === focused)?.focus();
  }

  /** @param {import("../api/http.js").Problem} problem */
  function onProblem({ away, banned, message }) {
    onLink(!away);
    if (banned && element.textContent !== message)
      fill(element, h("p.panel.banned", { role: "alert" }, message));
  }

  signal.addEventListener("abort", () => flagTurn(false));
  followInbox(onChange, onProblem, signal);
  return element;
}
