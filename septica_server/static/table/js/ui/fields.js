import { h } from "./dom.js";

let groups = 0;

/**
 * A row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {[value: T, label: string, description?: string][]} options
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

/** @param {string} label @param {Parameters<typeof h>[1]} attributes */
export function textField(label, attributes) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "text", ...attributes }));
  return { element: h("label.field", {}, h("span", {}, label), input), input };
}
