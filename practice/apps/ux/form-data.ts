type Field = Element & { name: string; value: unknown };

function valueOf(field: Field): unknown {
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value")) return field.checked;
    if (!field.checked) return null;
  }
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map((o) => o.value);
  const numeric = field instanceof HTMLInputElement && ["number", "range"].includes(field.type);
  const type = field.getAttribute("data-dtype") ?? (numeric ? "Number" : "String");
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  return field.value;
}

function read(fields: Field[]): unknown {
  if (fields.every((field) => field.matches("[type=radio]"))) {
    const chosen = fields.find((field) => field.matches(":checked"));
    return chosen ? valueOf(chosen) : null;
  }
  const values = fields.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement) {
    super();
    const named = [...form.elements].filter((field): field is Field =>
      field.matches("[name]:not([name=''], button, fieldset, :disabled)"),
    );
    for (const [name, fields] of Map.groupBy(named, (field) => field.name)) this.#put(name, read(fields));
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.#put(image.getAttribute("data-edit")!, image.getAttribute("src"));
    }
  }

  #put(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
  }
}
