// What entries are called, and how they look.

import { faceOf } from "../../table/people.js";
import { t } from "../../text/language.js";
import { h, spoken } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @param {Entry} entry */
export const entryName = ({ name }) => name ?? t.nameless;

/** The names that more than one of these entries has. @param {Entry[]} entries */
export function sharedNames(entries) {
  const names = [...new Map(entries.map((entry) => [entry.id, entryName(entry)])).values()];
  return [...new Set(names.filter((name, index) => names.indexOf(name) !== index))];
}

/** An entry's name with its marks, which stand apart so that no name can pass for one.
 * @param {Entry} entry @param {string[]} namesakes */
export function entryTag(entry, namesakes) {
  const players = entry.members.flatMap(({ player }) => player ?? []);
  const name = entryName(entry);
  return h(
    "span.entrant",
    {},
    h("bdi", {}, name),
    players.length > 0 && namesakes.includes(name) && h("span.mark", {}, `#${players[0].tag}`),
    players.some(({ kind }) => kind === "bot") && h("span.mark", {}, t.bot),
    players.length === 0 && icon("robot"),
    players.length === 0 && spoken(t.computer),
  );
}

/** @param {Entry} entry */
export const entryFaces = ({ members }) =>
  h(
    "span.crew",
    {},
    ...members.map(({ player }) => (player ? faceOf(player.avatar) : h("span.portrait", {}, icon("robot")))),
  );

/** The members of an entry that goes by another name than theirs. @param {Entry} entry */
export function membersBehind({ name, members }) {
  const names = members.map(({ player, bot }) => (player ?? bot)?.name ?? t.nameless);
  const isRenamed = members.some(({ player }) => player) && name !== names.join(" & ");
  return isRenamed && name !== null ? names.join(t.and) : "";
}
