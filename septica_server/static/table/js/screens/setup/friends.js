// Opening a table for people, or joining one by its code.

import * as api from "../../api/calls.js";
import { me } from "../../api/guest.js";
import { profile } from "../../api/ratings.js";
import { readCode } from "../../codes.js";
import { go } from "../../navigation.js";
import { playerName } from "../../table/people.js";
import { t } from "../../text/language.js";
import { guarded, link, page, sidePage } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { keptChoice, textField } from "../../ui/fields.js";
import { nameField } from "../player/looks.js";
import { form } from "./fields.js";
import { tableFields } from "./table.js";

const CLOCKS = [30, 60, 300, 3600, 86400];

function codeForm() {
  const { element, input } = textField(t.haveCode, {
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const onsubmit = guarded(() => go(`#/join/${readCode(input.value) || "-"}`));
  return h("form.panel.inline", { onsubmit }, element, h("button.button.plain", {}, t.enter));
}

/** With a player's id, it keeps them a seat. @type {ScreenMaker} */
export async function friendsScreen(invitedId) {
  const [guest, table, invited] = await Promise.all([
    me(),
    tableFields("friends"),
    invitedId && profile(invitedId),
  ]);
  const name = nameField(guest);
  // There is always a clock: without one, a person who walks away holds the others up for a week.
  const clock = keptChoice(
    "setup.clock",
    t.turnTime,
    CLOCKS.map((seconds) => [seconds, t.clock(seconds)]),
    60,
  );
  const visibility = keptChoice("setup.visibility", t.visibility, Object.entries(t.visibilities), "private");
  const start = keptChoice("setup.start", t.start, Object.entries(t.starts), "full");
  const absence = keptChoice("setup.absence", t.ifSomeoneLeaves, Object.entries(t.absences), "stand_in");
  const create = async () => {
    await name.save();
    const invite = invited ? [{ player: invited.id }] : [];
    return api.createMatch({
      ...table.settings(),
      invite,
      turn_seconds: clock.value,
      visibility: visibility.value,
      auto_start: start.value === "full",
      absence: absence.value,
    });
  };
  return (invited ? sidePage : page)(
    t.tiles.friends[0],
    invited && h("p.panel.house", {}, t.inviting(playerName({ ...invited, lookalike: true }))),
    form(t.openTable, [name, table, clock, visibility, start, absence], create),
    !invited && codeForm(),
    !invited && guest && link(t.recentOpponents, "#/opponents"),
  );
}
