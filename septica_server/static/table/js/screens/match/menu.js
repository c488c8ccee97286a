// The panels that open over the table.

import * as api from "../../api/calls.js";
import { cardView } from "../../cards/face.js";
import { cardsBySeat } from "../../table/felt.js";
import { houseRulesPanel } from "../../table/house-rules.js";
import { trickTaken } from "../../table/narration.js";
import { nameTag } from "../../table/people.js";
import { targetName } from "../../table/terms.js";
import { t } from "../../text/language.js";
import { button, closeSheets, link, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { looksSheet } from "../player/looks.js";
import { deckChoice, languageSwitch, paceChoice, soundSwitch } from "../player/preferences.js";
import { rulesText } from "../rules.js";
import { standingsLink } from "../tournaments/at-table.js";
import { companyButton } from "./company.js";
import { waysOut } from "./leaving.js";
import { scoreSheet } from "./score-sheet.js";
import { watchingButton } from "./watching.js";

/** @param {Match} match @param {(seq: number) => void} expect */
export function menuSheet(match, expect) {
  sheet(
    `${t.gameNumber(match.game?.number ?? 1)} · ${targetName(match)}`,
    deckChoice(),
    paceChoice(),
    soundSwitch(),
    h(
      "div.pair",
      {},
      button(t.tiles.rules[0], async () =>
        sheet(t.tiles.rules[0], await houseRulesPanel(match), rulesText(match)),
      ),
      languageSwitch(),
    ),
    h(
      "div.pair",
      {},
      button(t.scoreSheet, () => scoreSheet(match)),
      watchingButton(match),
    ),
    h(
      "div.pair",
      {},
      link(t.home, "#/"),
      companyButton(match),
      match.you && button(t.nameAndFace, looksSheet),
    ),
    standingsLink(match, "plain"),
    h("div.pair", {}, ...waysOut(match, expect)),
    h("p.muted.keys", {}, t.keys),
  );
}

/** @param {Match} match @param {(seq: number) => void} expect */
export function reactionSheet(match, expect) {
  const buttons = Object.entries(t.reactions).map(([reaction, words]) =>
    button(words, async () => {
      closeSheets();
      expect((await api.react(match.id, reaction)).seq);
    }),
  );
  sheet(t.react, h("div.pair", {}, ...buttons));
}

/** @param {Dealt} match */
export function lastTrickSheet(match) {
  const last = match.game.tricks.at(-1);
  if (!last) return sheet(t.lastTrick, h("p", {}, t.noTrickYet));
  const seats = cardsBySeat(match, last).map(({ seat, cards }) =>
    h(
      "li",
      { "data-side": match.seats[seat].side, "data-holds": seat === last.holder },
      h("div.spread", {}, ...cards.map(cardView)),
      nameTag(match, seat),
    ),
  );
  sheet(t.lastTrick, h("ol.last-trick", {}, ...seats), h("p", {}, trickTaken(match, last)));
}
