// A table whose seats are not all taken yet.

import * as api from "../../api/calls.js";
import { go, showAddress } from "../../navigation.js";
import { isFree } from "../../table/people.js";
import { seatingPlan } from "../../table/plan.js";
import { t } from "../../text/language.js";
import { every, secondsUntil } from "../../time.js";
import { button, page, report } from "../../ui/controls.js";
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

/** @param {Match} match @param {(seq: number) => void} expect @param {AbortSignal} signal */
export function waitingRoom(match, expect, signal) {
  const plan = h("div");
  const news = h("p.centred", { role: "status" });
  const countdown = h("p.centred.muted", { role: "timer" });
  const start = async () => expect((await api.start(match.id)).seq);
  const quick = match.starts_at !== null;
  const open = new AbortController();

  async function leave() {
    open.abort();
    await api.leave(match.id);
    go("#/");
  }

  function tick() {
    if (match.starts_at)
      write(countdown, t.computersIn(t.duration(Math.ceil(secondsUntil(match.starts_at)))));
  }

  /** @param {Match} next */
  function render(next) {
    match = next;
    fill(plan, seatingPlan(match));
    write(news, t.waitingFor(match.seats.filter(isFree).length));
    tick();
  }

  if (quick) {
    // Or the next player would be paired with an empty chair.
    const backOut = () => api.leave(match.id).catch(report);
    signal.addEventListener("abort", backOut, { signal: open.signal });
    addEventListener("pagehide", () => open.signal.aborted || backOut(), { signal });
  } else {
    // People pass on what their address bar shows.
    showAddress(`#/join/${match.code}`);
  }
  const actions = [button(t.startNow, start, quick ? "primary" : "plain"), button(t.leaveTable, leave)];
  const element = page(
    quick ? t.quickMatch : t.waitingRoom,
    plan,
    h("div", {}, news, countdown),
    !quick && match.code && invitationPanel(match.code),
    h("div.pair", {}, ...actions),
  );
  every(250, tick, signal);
  render(match);
  return { element, render, close: () => open.abort() };
}
