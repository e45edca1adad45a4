import { applyChanges, getProperty } from "../shared/objects.ts";
import type { Data } from "../shared/protocol.ts";
import { SchemaField } from "./data/field.ts";
import { open } from "./guard.ts";
import { fetchJson, seat } from "./state.ts";
import { expandObject } from "./utils.ts";

async function loadLanguage(lang: string): Promise<Data> {
  const { id, languages = [] } = seat.manifest;
  const files = await Promise.all([
    Promise.resolve(seat.half.translations ?? {}),
    ...languages.filter((entry) => entry.lang === lang).map(({ path }) => fetchJson<Data>(`systems/${id}/${path}`)),
  ]);
  return open(files.reduce<Data>((all, file) => applyChanges(all, expandObject(file)), {}));
}

function textAt(table: Data, key: string): string | undefined {
  const text = getProperty(table, key);
  return typeof text === "string" ? text : undefined;
}

export class Localization {
  translations: Data = {};
  #fallback: Data = {};

  get lang(): string {
    return seat.language;
  }

  async initialize(): Promise<void> {
    [this.translations, this.#fallback] = await Promise.all([
      loadLanguage(this.lang),
      this.lang === "en" ? {} : loadLanguage("en"),
    ]);
  }

  /** Labels a model's fields from `<prefix>.FIELDS`. A later prefix wins. */
  _localizeFields(schema: SchemaField, prefixes: string[], path = "FIELDS"): void {
    for (const [name, field] of schema.entries()) {
      const labels = prefixes.map((prefix) => this.#find(`${prefix}.${path}.${name}.label`, true));
      field.label = labels.findLast(Boolean) ?? field.label;
      if (field instanceof SchemaField) this._localizeFields(field, prefixes, `${path}.${name}`);
    }
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string): string {
    return this.#find(key, true) ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  #find(key: string, fallback: boolean): string | undefined {
    return textAt(this.translations, key) ?? (fallback ? textAt(this.#fallback, key) : undefined);
  }
}
