// A table that waits for players, or for its host to start it.

import * as api from "../../api/calls.js";
import { go, showAddress } from "../../navigation.js";
import { houseRulesLine } from "../../table/house-rules.js";
import { labelLine } from "../../table/label.js";
import { isYou, nameOf, playerName } from "../../table/people.js";
import { seatingPlan } from "../../table/plan.js";
import { t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { button, closeSheets, confirmFirst, page, report } from "../../ui/controls.js";
import { copyField } from "../../ui/copying.js";
import { fill, h, write } from "../../ui/dom.js";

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

/** What those who were invited have said, as sentences. */
function createAnswers() {
  const element = h("div.centred.answers", { role: "status" });
  /** @type {Set<string>} */
  const asked = new Set();

  /** @param {Update} update */
  function note({ events, match }) {
    for (const event of events) {
      if (!("player" in event) || !event.player) continue;
      const { id } = event.player;
      const seated = match.seats.find(({ player }) => player?.id === id);
      if (event.type === "invited") asked.add(id);
      else if (asked.delete(id) && event.type !== "seat_left" && seated?.seat !== match.you?.seat) {
        const answer = event.type === "declined" ? t.declined : t.accepted;
        element.append(h("p", {}, answer(playerName(seated?.player ?? event.player))));
      }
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
    write(start, missing ? t.startNow : t.startMatch);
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
      h("div", {}, answers.element, news, aboutStart),
      !quick && match.code && invitationPanel(match.code),
      h("div.pair", {}, start, button(t.leaveTable, leave)),
      closeTable,
    ),
    /** @param {Update} update */
    push(update) {
      match = update.match;
      answers.note(update);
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
