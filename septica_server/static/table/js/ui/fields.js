import { recall, remember } from "../storage.js";
import { h } from "./dom.js";

/** @template T @typedef {[value: T, label: string, description?: string]} Option */

let groups = 0;

/**
 * A row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {Option<T>[]} options
 * @param {T} value
 * @param {(value: T) => void} [onChange]
 */
export function choice(legend, options, value, onChange) {
  const name = `choice-${++groups}`;
  const description = h("p.muted", {}, options.find(([option]) => option === value)?.[2]);
  const radios = options.map(([option, label, about = ""]) => {
    const onchange = () => {
      field.value = option;
      description.textContent = about;
      onChange?.(option);
    };
    const input = h("input", { type: "radio", name, checked: option === value, onchange });
    return h("label", {}, input, h("span", {}, label));
  });
  const element = h("fieldset.choice", {}, h("legend", {}, legend), h("div", {}, ...radios), description);
  const field = { element, value };
  return field;
}

/**
 * A choice that starts as it was last left.
 * @template T
 * @param {import("../storage.js").Key} key
 * @param {string} legend
 * @param {Option<T>[]} options
 * @param {T} usual
 * @param {(value: T) => void} [onChange]
 */
export function keptChoice(key, legend, options, usual, onChange) {
  const [last] = options.find(([option]) => String(option) === recall(key)) ?? [usual];
  return choice(legend, options, last, (value) => {
    remember(key, String(value));
    onChange?.(value);
  });
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} onChange */
export function toggle(label, on, onChange) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", { type: "checkbox", role: "switch", checked: on, onchange: () => onChange(input.checked) })
  );
  return { element: h("label.toggle", {}, h("span", {}, label), input), input };
}

/** @param {string} label @param {Parameters<typeof h>[1]} attributes */
export function textField(label, attributes) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "text", ...attributes }));
  return { element: h("label.field", {}, h("span", {}, label), input), input };
}
