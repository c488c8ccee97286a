// The guest's name and face, which can be changed from the home screen and at a table.

import { avatars, chooseAvatar, me, rename } from "../../api/guest.js";
import { faceOf } from "../../table/people.js";
import { t } from "../../text/language.js";
import { closeSheets, guarded, sheet, toast } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { textField } from "../../ui/fields.js";

/** @param {Me | null} guest */
export function nameField(guest) {
  const { element, input } = textField(t.yourName, {
    value: guest?.name,
    maxlength: 40,
    autocomplete: "nickname",
    onfocus: () => input.select(),
  });
  async function save() {
    const name = input.value.trim();
    if (name && name !== guest?.name) await rename(name);
  }
  return { element, save, isBlank: () => !input.value.trim() };
}

/** @param {Schemas["NamedAvatar"][]} all @param {string | undefined} worn */
function faceChoice(all, worn) {
  let chosen = worn;
  const radios = all.map(({ avatar, name }) => {
    const onchange = () => {
      chosen = avatar;
    };
    const attributes = {
      type: "radio",
      name: "avatar",
      "aria-label": name,
      checked: avatar === worn,
      onchange,
    };
    return h("label", { title: name }, h("input", attributes), faceOf(avatar));
  });
  return {
    element: h("fieldset.faces", {}, h("legend", {}, t.yourFace), h("div", {}, ...radios)),
    save: async () => chosen && chosen !== worn && chooseAvatar(chosen),
  };
}

export async function looksSheet() {
  const [guest, catalog] = await Promise.all([me(), avatars()]);
  const name = nameField(guest);
  const face = faceChoice(catalog.avatars, guest?.avatar);
  const onsubmit = guarded(async () => {
    if (guest && name.isBlank()) return toast(t.nameNeeded);
    await name.save();
    await face.save();
    closeSheets();
  });
  const save = h("button.button.primary", {}, t.save);
  sheet(t.nameAndFace, h("form.stack", { onsubmit }, name.element, face.element, save));
}
