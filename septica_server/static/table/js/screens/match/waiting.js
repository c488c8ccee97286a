// A table that waits for players, or for its host to start it.

import * as api from "../../api/calls.js";
import { go, showAddress } from "../../navigation.js";
import { houseRulesLine } from "../../table/house-rules.js";
import { labelLine } from "../../table/label.js";
import { about, isYou, nameOf, peopleAt, playerName } from "../../table/people.js";
import { seatingPlan } from "../../table/plan.js";
import { t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { button, closeSheets, confirmFirst, page, report } from "../../ui/controls.js";
import { copyField } from "../../ui/copying.js";
import { fill, h, write } from "../../ui/dom.js";
import { onlineLine } from "../online.js";
import { looksSheet } from "../player/looks.js";

const COUNT_ONLINE_MS = 5000;

/** @param {string} code */
function invitationPanel(code) {
  const url = `${location.origin}${location.pathname}#/join/${code}`;
  // Closing the share sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ title: "Șeptică", url }).catch(() => {});
  return h(
    "div.panel.stack",
    {},
    copyField(t.invitationLink, url),
    "share" in navigator && button(t.share, share),
    h("p.muted", {}, `${t.orCode} `, h("b.code", {}, code)),
  );
}

/** What each of those who were invited has done last, as sentences. */
function createAnswers() {
  const element = h("div.centred.answers", { role: "status" });
  /** @type {Map<string, HTMLElement>} */
  const lines = new Map();
  /** @type {Map<string, {player: Player, words: (name: string) => string}>} */
  const answers = new Map();

  /** @param {MatchEvent} event */
  function take(event) {
    if (!("player" in event) || !event.player) return;
    const { player } = event;
    if (event.type === "invited" && !lines.has(player.id)) lines.set(player.id, h("p"));
    if (!lines.has(player.id)) return;
    if (event.type === "seat_taken") answers.set(player.id, { player, words: t.accepted });
    else if (event.type === "declined") answers.set(player.id, { player, words: t.declined });
    else if ("reason" in event && event.reason === "left")
      answers.set(player.id, { player, words: t.hasLeft });
    else answers.delete(player.id);
  }

  /** @param {Update} update */
  function note({ events, match }) {
    events.forEach(take);
    for (const [id, line] of lines) if (!answers.has(id)) line.remove();
    for (const [id, { player, words }] of answers) {
      const [seated, line] = [match.seats.find((seat) => seat.player?.id === id), lines.get(id)];
      if (!line || (seated && isYou(match, seated.seat))) continue;
      write(line, words(playerName(seated?.player ?? player)));
      if (!line.parentNode) element.append(line);
    }
  }

  return { element, note };
}

/** @param {Match} match @param {(seq: number) => void} expect @param {AbortSignal} signal */
export function waitingRoom(match, expect, signal) {
  const quick = match.starts_at !== null;
  const plan = h("div", { tabindex: -1 });
  const news = h("p.centred", { role: "status" });
  const aboutStart = h("p.centred.muted", { role: quick && "timer" });
  const answers = createAnswers();
  const start = button(t.startNow, async () => expect((await api.start(match.id)).seq));
  const keepWaiting = button(t.keepWaiting, async () => expect((await api.waitLonger(match.id)).seq));
  const aboutWaiting = h("p.centred.muted", { role: "status" });
  const closeTable = button(
    t.closeTable,
    () => confirmFirst(t.closeTable, t.closeTableExplained, cancel),
    "danger",
  );
  /** @type {Set<string>} */
  let offline = new Set();
  let open = true;

  async function leave() {
    open = false;
    await api.leave(match.id);
    go("#/");
  }

  async function cancel() {
    await api.cancel(match.id);
    go("#/");
  }

  /** @param {number} seat */
  const onPick = (seat) => api.changeSeat(match.id, seat).then(({ seq }) => expect(seq), report);

  /** @param {number} seat */
  function onKick(seat) {
    const whom = JSON.stringify(match.seats[seat]);
    confirmFirst(t.remove(nameOf(match, seat)), t.removeExplained, async () => {
      closeSheets();
      // The seat may have changed hands while the question was up.
      if (JSON.stringify(match.seats[seat]) === whom) expect((await api.kick(match.id, seat)).seq);
    });
  }

  function tick() {
    if (match.starts_at)
      write(aboutStart, t.computersIn(t.duration(Math.ceil(secondsUntil(match.starts_at)))));
  }

  /** The wait is extended only once everyone has asked. @param {Update} update @param {string | null} startedAt */
  function noteWaiting({ events }, startedAt) {
    const asked = events.findLast((event) => event.type === "waited_longer");
    if (match.starts_at !== startedAt || peopleAt(match).length < 2) write(aboutWaiting, "");
    else if (asked && "seat" in asked && typeof asked.seat === "number")
      write(aboutWaiting, about(match, asked.seat, t.wantsToWait));
  }

  function render() {
    const { host } = match;
    const hosting = host !== null && isYou(match, host);
    const hadFocus = plan.contains(document.activeElement);
    fill(
      plan,
      seatingPlan(match, {
        onPick: match.rated ? undefined : onPick,
        onKick: hosting ? onKick : undefined,
        offline,
      }),
    );
    if (hadFocus) plan.focus({ preventScroll: true });
    const missing = match.seats.filter((seat) => !seat.player && !seat.bot).length;
    write(news, missing ? t.waitingFor(missing) : t.tableIsFull);
    write(start, quick ? t.startAtOnce : missing ? t.startNow : t.startMatch);
    start.classList.toggle("primary", quick || !missing);
    start.classList.toggle("plain", !quick && missing > 0);
    start.hidden = host !== null && !hosting;
    closeTable.hidden = !hosting;
    const whenItStarts = match.auto_start ? t.hostStarts : t.onlyHostStarts;
    write(aboutStart, host === null || hosting ? "" : whenItStarts(nameOf(match, host)));
    tick();
  }

  if (quick) {
    // Or the next player would be paired with an empty chair.
    const backOut = () => open && api.leave(match.id).catch(report);
    signal.addEventListener("abort", backOut);
    addEventListener("pagehide", backOut, { signal });
  } else {
    // People pass on what their address bar shows.
    showAddress(`#/join/${match.code}`);
  }
  every(250, tick, signal);
  return {
    element: page(
      quick ? t.quickMatch : t.waitingRoom,
      labelLine(match),
      houseRulesLine(match),
      plan,
      h(
        "div",
        {},
        answers.element,
        news,
        aboutStart,
        aboutWaiting,
        quick && onlineLine(COUNT_ONLINE_MS, signal),
      ),
      !quick && match.code && invitationPanel(match.code),
      h("div.pair", {}, start, quick && keepWaiting),
      h("div.pair", {}, button(t.nameAndFace, looksSheet), button(t.leaveTable, leave)),
      closeTable,
    ),
    /** @param {Update} update */
    push(update) {
      const startsAt = match.starts_at;
      match = update.match;
      answers.note(update);
      noteWaiting(update, startsAt);
      render();
    },
    /** @param {Set<string>} ids */
    showOffline(ids) {
      offline = ids;
      render();
    },
    /** Says whether it was still open. */
    close() {
      const wasOpen = open;
      open = false;
      return wasOpen;
    },
  };
}
