// Foundry's form inputs and its `formGroup` helper, for the kinds of field that the system draws.
import { onlyOptions, unavailable } from "../core/guard.ts";
import { fields } from "../core/index.ts";
import { h } from "../shared/dom.ts";

interface InputConfig {
  name: string;
  value?: unknown;
  placeholder?: string;
  options?: { value: string; label: string }[];
  elementType?: string;
  rows?: number;
  input?(field: fields.DataField, config: InputConfig): HTMLElement;
}

interface GroupConfig extends Partial<InputConfig> {
  label?: string;
  rootId?: string;
}

/** Values are set as attributes, since the helper passes the element on as HTML. */
function element(tag: "input" | "select" | "option" | "textarea", attributes: object, ...children: (Node | string)[]) {
  const made = h(tag, {}, ...children);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  return made;
}

export const createTextInput = ({ name, value, placeholder }: InputConfig): HTMLElement =>
  element("input", { type: "text", name, value: value ?? "", placeholder });

function inputFor(field: fields.DataField, config: InputConfig): HTMLElement {
  const { name, value, options, rows } = config;
  if (config.input) return config.input(field, config);
  if (field instanceof fields.BooleanField) return element("input", { type: "checkbox", name, checked: value });
  if (!(field instanceof fields.StringField) || field.constructor !== fields.StringField || (field.choices && !options))
    unavailable(`The default input of ${field.fieldPath}`);
  if (options) {
    const all = field.blank || !field.required ? [{ value: "", label: "" }, ...options] : options;
    const drawn = all.map((each) =>
      element("option", { value: each.value, selected: each.value === value }, each.label),
    );
    return element("select", { name }, ...drawn);
  }
  return config.elementType === "textarea"
    ? element("textarea", { name, rows }, (value as string | undefined) ?? "")
    : createTextInput(config);
}

/** Foundry would show a field without a label under its path. */
export function formGroup(field: fields.DataField, config: GroupConfig): HTMLElement {
  const { label = field.label, name = field.fieldPath, rootId, ...rest } = config;
  onlyOptions("formGroup", rest, ["value", "placeholder", "options", "elementType", "rows", "input"]);
  if (!label) throw new Error(`The field ${name} has no label.`);
  const input = inputFor(field, { ...rest, name });
  if (rootId) input.id = `${rootId}-${name}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", rootId ? { for: input.id } : {}, label),
    h("div", { class: "form-fields" }, input),
  );
}
