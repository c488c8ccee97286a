// What the guest can do about another player: invite, block or report them.

import { block, isBlocked, sendReport, unblock } from "../../api/safety.js";
import { inviteLink, playerLink } from "../../navigation.js";
import { playerName } from "../../table/people.js";
import { t } from "../../text/language.js";
import { button, closeSheets, confirmFirst, guarded, link, sheet, toast } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { choice, toggle } from "../../ui/fields.js";

const NOTE_LENGTH = 1000;

/** @typedef {{matchId?: string, onChange?: () => unknown}} Place `onChange` follows a block or its end. */

/** The tag is always shown here, so that nobody blocks or reports a namesake. @param {Player} player */
const taggedName = (player) => playerName({ ...player, lookalike: true });

/** @param {Player} player @param {Place} place */
export function blockButton(player, { onChange }) {
  /** @param {string} news */
  function done(news) {
    closeSheets();
    toast(news);
    return onChange?.();
  }
  const name = taggedName(player);
  if (isBlocked(player))
    return button(t.unblock, () => unblock(player.id).then(() => done(t.unblocked(name))));
  const confirmed = () => block(player.id).then(() => done(t.nowBlocked(name)));
  return button(t.block, () => confirmFirst(t.block, t.blockExplained(name), confirmed), "danger");
}

/** @param {Player} player @param {Place} place */
function reportSheet(player, { matchId, onChange }) {
  const reason = choice(t.reportReason, Object.entries(t.reportReasons), "");
  const note = /** @type {HTMLTextAreaElement} */ (h("textarea", { rows: 2, maxlength: NOTE_LENGTH }));
  const alsoBlock = toggle(t.alsoBlock, false, () => {});
  const onsubmit = guarded(async () => {
    if (!reason.value) return toast(t.reasonNeeded);
    await sendReport({ player: player.id, match: matchId, reason: reason.value, note: note.value });
    if (alsoBlock.input.checked) await block(player.id);
    closeSheets();
    toast(t.reportSent);
    return onChange?.();
  });
  sheet(
    t.report,
    h(
      "form.stack.report",
      { onsubmit },
      h("p", {}, t.reportExplained(taggedName(player))),
      reason.element,
      h("label.field", {}, h("span", {}, t.reportNote), note),
      !isBlocked(player) && alsoBlock.element,
      h("button.button.primary", {}, t.sendReport),
    ),
  );
}

/** @param {Player} player @param {Place} place */
export const safetyButtons = (player, place) =>
  h(
    "div.pair",
    {},
    blockButton(player, place),
    button(t.report, () => reportSheet(player, place)),
  );

/** @param {Player} player @param {Place} place */
export function playerSheet(player, place) {
  sheet(
    taggedName(player),
    isBlocked(player) && h("p.muted", {}, t.youHaveBlocked),
    h(
      "div.pair",
      {},
      link(t.seeProfile, playerLink(player)),
      !isBlocked(player) && link(t.invite, inviteLink(player)),
    ),
    safetyButtons(player, place),
  );
}

/** Makes the seats inside `view` open their players' sheets. @param {HTMLElement} view @param {() => Match} latest */
export function offerPlayerSheets(view, latest) {
  view.classList.add("with-player-sheets");
  view.addEventListener("click", ({ target }) => {
    const id = target instanceof HTMLElement && target.dataset.player;
    const player = id && latest().seats.find((seat) => seat.player?.id === id)?.player;
    if (player) playerSheet(player, { matchId: latest().id });
  });
}
