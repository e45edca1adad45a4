import { parseWhole } from "../rules/index.ts";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Source = Record<string, unknown>;

interface Junk {
  path: string;
  value: string;
}

const ANY_NUMBER = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
const JUNK = Symbol("junk");

const isObject = (value: unknown): value is Source => typeof value === "object" && !Array.isArray(value);

/** The value as its field can hold it, or JUNK. */
function mend(field: unknown, value: unknown, path: string, found: Junk[]): unknown {
  if (value === null || value === undefined) return value;
  if (isObject(value) && field instanceof SchemaField) return mendEach(field, value, `${path}.`, found);
  if (Array.isArray(value) && field instanceof ArrayField) {
    const elements = value.map((each, index) => mend(field.element, each, `${path}.${index}`, found));
    return elements.filter((each) => each !== JUNK && each !== null);
  }
  if (field instanceof NumberField) {
    if (Number.isFinite(value) || value === "") return value;
    const read = typeof value === "string" && parseWhole(value, ANY_NUMBER);
    if (read && "value" in read) return read.value;
  } else if (field instanceof StringField) {
    const choices = field.choices as string[] | undefined;
    if (choices ? choices.includes(value as string) : typeof value !== "object") return value;
  } else if (!(field instanceof SchemaField || field instanceof ArrayField)) return value;
  found.push({ path, value: typeof value === "string" ? value : JSON.stringify(value) });
  return JUNK;
}

function mendEach(schema: { fields: object }, source: Source, prefix: string, found: Junk[]): Source {
  for (const [name, field] of Object.entries(schema.fields)) {
    if (!(name in source)) continue;
    source[name] = mend(field, source[name], prefix + name, found);
    if (source[name] === JUNK) delete source[name];
  }
  return source;
}

/**
 * Foundry hides a document whose data fails validation. So junk moves to `salvaged`, and its field falls back to the
 * default.
 */
export function salvageJunk(schema: { fields: object }, source: Source): void {
  const found: Junk[] = [];
  mendEach(schema, source, "", found);
  if (found.length)
    source.salvaged = [...(Array.isArray(source.salvaged) ? (source.salvaged as Junk[]) : []), ...found];
}
