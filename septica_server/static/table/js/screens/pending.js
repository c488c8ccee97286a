// The part of the first screen that says what waits for the guest, and what has ended without them.

import { onActivity, onActivityProblem } from "../api/activity.js";
import * as api from "../api/calls.js";
import { go, matchLink } from "../navigation.js";
import { recall, remember } from "../storage.js";
import { whyItEnded } from "../table/narration.js";
import { hasGivenUp, isYou, ownSeat } from "../table/people.js";
import { t } from "../text/language.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { invitationWords } from "./banner.js";
import { deadlineOf, matchRow } from "./lists.js";

const MOST_RUNNING = 3;
// This is well above the number of results that the activity holds.
const MOST_REMEMBERED = 30;

const seenResults = () => recall("seenResults")?.split(" ") ?? [];

/** Keeps a match that is over off the home screen. @param {Match} match */
export function noteResultSeen({ id, ended_at, you }) {
  const seen = seenResults();
  if (ended_at && you && !seen.includes(id))
    remember("seenResults", [id, ...seen].slice(0, MOST_REMEMBERED).join(" "));
}

/** Someone who closed a table, or was the last to leave it, knows how it ended. @param {Match} match */
function isNews(match) {
  const closedIt = match.end_reason === "cancelled" && match.host !== null && isYou(match, match.host);
  const leftIt = match.end_reason === "deserted" && !match.you?.outcome;
  return !closedIt && !leftIt && !seenResults().includes(match.id);
}

/** Every match that needs the guest, the nearest deadline first, and a few of the others. @param {Match[]} matches */
function running(matches) {
  const open = matches.filter((match) => !hasGivenUp(ownSeat(match)));
  const due = (/** @type {Match} */ match) => Date.parse(deadlineOf(match) ?? "9999");
  const pressing = open.filter(
    (match) => match.you?.legal_moves.length || ownSeat(match)?.away === "timeout",
  );
  const others = open.filter((match) => !pressing.includes(match));
  pressing.sort((one, other) => due(one) - due(other));
  return [...pressing, ...others.slice(0, Math.max(0, MOST_RUNNING - pressing.length))];
}

/** @param {Match} match */
function invitationRow(match) {
  const row = matchRow(match, "invited", invitationWords(match));
  const accept = async () => go(matchLink(await api.join(match.code)));
  // Declining a tournament's round would only hide it.
  const decline = !match.tournament && button(t.decline, () => api.decline(match.id));
  row.classList.add("invitation");
  row.append(h("div.pair", {}, button(t.accept, accept, "primary"), decline));
  return row;
}

/** @param {Match} match @param {() => void} onDismiss */
function resultRow(match, onDismiss) {
  const change = match.you?.rating_change;
  const news = [whyItEnded(match), typeof change === "number" && t.ratingChange(change)].filter(Boolean);
  const dismiss = iconButton("close", t.dismiss, () => {
    noteResultSeen(match);
    onDismiss();
  });
  return h("li", {}, matchRow(match, undefined, news.join(" ")).querySelector(".row"), dismiss);
}

/** @param {string} title @param {HTMLElement[]} rows */
const list = (title, rows) => (rows.length ? [h("h2", {}, title), h("ul.rows", {}, ...rows)] : []);

/** Names a control by its row's match and its own words, so that it can be found in the rebuilt list.
 * @param {Element} control */
const identify = (control) =>
  `${control.closest("li")?.querySelector("a")?.hash} ${control.matches("button") && control.textContent}`;

/** @param {AbortSignal} signal */
export function pendingMatches(signal) {
  const element = h("section.running");
  const ban = h("p.panel.banned", { role: "alert", hidden: true });

  /** @param {Activity} activity */
  function render(activity) {
    const focused = element.querySelector(":focus");
    const target = focused && identify(focused);
    const results = activity.ended.filter(isNews).map((match) => resultRow(match, () => render(activity)));
    const open = running(activity.matches).map((match) => matchRow(match));
    fill(
      element,
      ...list(t.invitations, activity.invitations.map(invitationRow)),
      ...list(t.running, open),
      ...list(t.latestResults, results),
    );
    const controls = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("a, button")]);
    controls.find((control) => identify(control) === target)?.focus();
  }

  onActivity(render, signal);
  onActivityProblem((problem) => {
    element.hidden = Boolean(problem?.banned);
    ban.hidden = !element.hidden;
    write(ban, problem?.banned ? problem.message : "");
  }, signal);
  return [ban, element];
}
