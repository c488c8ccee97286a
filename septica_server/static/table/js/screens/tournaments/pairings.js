// Who meets whom, with the scores.

import { embedLink, isEmbedded } from "../../embedding.js";
import { matchLink } from "../../navigation.js";
import { t } from "../../text/language.js";
import { iconButton } from "../../ui/controls.js";
import { h, spoken } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { entryTag } from "./names.js";
import { mayRule, rulingSheet } from "./ruling.js";

/** @import { Lists } from "./reading.js" */

/** @param {Pairing} pairing */
export const isInPlay = ({ decided_by, match_status }) => !decided_by && match_status === "playing";

/** @param {Pairing} pairing */
export function pairingState({ decided_by, winner, match_status }) {
  const words = t.tournament;
  if (decided_by === "bye") return winner ? words.bye : words.sitsOut;
  if (decided_by) return [words.decisions[decided_by], !winner && words.bothLose].filter(Boolean).join(" · ");
  if (match_status === "playing") return t.standings.playing;
  return match_status === "abandoned" ? t.standings.abandoned : words.checkingIn;
}

/** Both entries, each with its score. @param {Pairing} pairing @param {Lists} lists */
export function sides({ entries, wins, winner, decided_by, match_status }, { tournament, namesakes }) {
  const hasScore = entries.length === 2 && (match_status === "playing" || wins.some(Boolean));
  return entries.map((entry, side) => {
    const won = entry.id === winner;
    return h(
      "span.side",
      {
        "data-result": decided_by && (won ? "won" : "lost"),
        "data-own": entry.id === tournament.you?.entry?.id,
      },
      entryTag(entry, namesakes),
      won && icon("check"),
      won && spoken(t.standings.won),
      hasScore && h("b", {}, String(wins[side])),
    );
  });
}

/** A link to a pairing's table, or a plain box if it has none.
 * @param {Pairing} pairing @param {string} look @param {Child[]} content */
export function tableLink(pairing, look, ...content) {
  const id = pairing.match_id;
  if (!id) return h(`div.${look}`, {}, ...content);
  const href = isEmbedded ? embedLink("match", id) : matchLink({ id });
  return h(`a.${look}`, { href, "data-key": pairing.id, "data-live": isInPlay(pairing) }, ...content);
}

/** @param {Pairing} pairing @param {Lists} lists */
function pairingRow(pairing, lists) {
  const { tournament } = lists;
  const table = pairing.entries.length === 2 && t.tournament.table(pairing.table);
  const heading = h(
    "span.heading",
    {},
    h("span.muted", {}, [table, pairingState(pairing)].filter(Boolean).join(" · ")),
    pairing.match_id && h("span.watch", {}, isInPlay(pairing) && t.standings.watch, icon("next")),
  );
  const note = pairing.note && h("bdi.reason", {}, pairing.note);
  const ruling =
    mayRule(pairing, tournament) &&
    iconButton("scales", t.tournament.ruleOn(pairing.table), () => rulingSheet(pairing, tournament));
  if (ruling) ruling.dataset.key = `ruling-${pairing.id}`;
  return h("li", {}, tableLink(pairing, "pairing", heading, ...sides(pairing, lists), note), ruling);
}

/** @param {Lists} lists */
export const pairingList = (lists) =>
  h("ul.pairings", {}, ...lists.pairings.rows.map((pairing) => pairingRow(pairing, lists)));
