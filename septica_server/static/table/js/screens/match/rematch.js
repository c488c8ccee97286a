// What has become of a match's rematch, and what the viewer can do about it.

import * as api from "../../api/calls.js";
import { Problem } from "../../api/http.js";
import { go, matchLink } from "../../navigation.js";
import { ownSeat } from "../../table/people.js";
import { t } from "../../text/language.js";
import { every } from "../../time.js";
import { button, link } from "../../ui/controls.js";
import { fill, h, write } from "../../ui/dom.js";

const LOOK_AGAIN_MS = 3000;

/** @param {Match} match */
async function playAgain(match) {
  const next = await api.rematch(match.id);
  // The computer keeps the seat of anyone who has not agreed yet.
  if (ownSeat(next)?.bot) await api.join(next.code);
  go(matchLink(next));
}

/** @param {Match} match @param {Match | null} next @returns {Child[]} */
function offers(match, next) {
  if (!next) {
    return [match.you && match.status === "finished" && button(t.rematch, () => playAgain(match), "primary")];
  }
  if (next.status === "finished" || next.status === "abandoned") return [link(t.seeRematch, matchLink(next))];
  if (!match.you) return [link(t.watchRematch, matchLink(next), "primary")];
  return [button(t.acceptRematch, () => playAgain(match), "primary")];
}

/** @param {Match} match @param {AbortSignal} signal */
export function createRematch(match, signal) {
  const news = h("p.eyebrow", { role: "status" });
  const actions = h("div.pair");
  /** @type {Match | null} */
  let next = null;

  function render() {
    write(news, next ? t.rematchIs[next.status] : "");
    fill(actions, ...offers(match, next));
  }

  async function look() {
    const settled = next?.id === match.rematch_id && !["waiting", "playing"].includes(next.status);
    if (!match.rematch_id || settled || document.hidden) return;
    try {
      const { status } = next ?? {};
      next = await api.match(match.rematch_id);
      if (next.status !== status) render();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }

  /** @param {Match} latest */
  function update(latest) {
    match = latest;
    look();
  }

  every(LOOK_AGAIN_MS, look, signal);
  if (!match.rematch_id) render();
  return { news, actions, update };
}
