// Translates messages with the catalogue that the server sent. `make messages` finds the calls of these four
// functions, so their messages must be string literals.

/** @typedef {Record<string, string | number>} Values What fills a message's `{placeholders}`. */
/** @typedef {{messages: Record<string, string[]>, plural_forms: number[]}} Catalogue */

/** @type {Catalogue} */
let catalogue = { messages: {}, plural_forms: [] };

/** @param {Catalogue} chosen */
export function useCatalogue(chosen) {
  catalogue = chosen;
}

/** @param {string} context @param {string} message */
const formsOf = (context, message) => catalogue.messages[context ? `${context}\u0004${message}` : message];

/** @param {string} message @param {Values} values */
const filled = (message, values) => message.replace(/\{(\w+)\}/g, (all, name) => String(values[name] ?? all));

/** Translates a message whose English is used elsewhere in another sense.
 * @param {string} context @param {string} message @param {Values} values */
export const pgettext = (context, message, values = {}) =>
  filled(formsOf(context, message)?.[0] ?? message, values);

/** @param {string} message @param {Values} values */
export const _ = (message, values = {}) => pgettext("", message, values);

/** @param {string} context @param {string} one @param {string} many @param {number} count
 * @param {Values} values */
export function npgettext(context, one, many, count, values = {}) {
  // The server lists the form of each number below 200. Above that, plural rules repeat with every hundred.
  const form = catalogue.plural_forms[count < 200 ? count : 100 + (count % 100)];
  return filled(formsOf(context, one)?.[form] ?? (count === 1 ? one : many), { ...values, count });
}

/** Translates a message whose form depends on a number, which fills `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Values} values */
export const ngettext = (one, many, count, values = {}) => npgettext("", one, many, count, values);
