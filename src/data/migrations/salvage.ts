import { parseWhole } from "../../rules/index.ts";

const { ArrayField, DocumentUUIDField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

type Source = Record<string, unknown>;

export interface Junk {
  path: string;
  value: string;
}

const ANY_NUMBER = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
const JUNK = Symbol("junk");

/** Foundry moves a number into its range without a word. That suits a bar, but for these it counts as junk. */
const EXACT = [
  /^(money|quantity|price|bonus|moment|level|targets|concealment|complexity|needed|rollLimit|riskLevel)$/,
  /^(paces|speed|shape\.size)$/,
  /^((save\.)?difficulty|(health|uses)\.max|bonuses\..+|.+\.(score|rank))$/,
];

const isObject = (value: unknown): value is Source => typeof value === "object" && !Array.isArray(value);

function fitsText({ blank, choices }: { blank?: unknown; choices?: unknown }, value: unknown): boolean {
  if (value === "" && blank) return true;
  return Array.isArray(choices) ? choices.includes(value) : typeof value !== "object";
}

/** The value as its field can hold it, or JUNK. */
function mend(field: unknown, value: unknown, path: string, found: Junk[]): unknown {
  if (value === null || value === undefined) return value;
  if (field instanceof DocumentUUIDField) {
    if (typeof value === "string" && !field.validate(value.trim())) return value;
  } else if (field instanceof StringField) {
    if (fitsText(field, value)) return value;
  } else if (field instanceof NumberField) {
    if (value === "") return value;
    const read = typeof value === "string" && parseWhole(value, ANY_NUMBER);
    const number = read && "value" in read ? read.value : value;
    if (typeof number === "number" && Number.isFinite(number)) {
      const { min = -Infinity, max = Infinity } = field;
      if (EXACT.some((paths) => paths.test(path)) && (number < min || number > max))
        found.push({ path, value: `${number}` });
      return number;
    }
  } else if (field instanceof ArrayField) {
    if (Array.isArray(value)) {
      const elements = value.map((each, index) => mend(field.element, each, `${path}.${index}`, found));
      return elements.filter((each) => each !== JUNK && each !== null);
    }
  } else if (field instanceof TypedObjectField) {
    if (isObject(value)) return mendEach(() => field.element, value, `${path}.`, found);
  } else if (field instanceof SchemaField) {
    if (isObject(value)) return mendEach((name) => field.fields[name], value, `${path}.`, found);
  } else return value;
  found.push({ path, value: typeof value === "string" ? value : JSON.stringify(value) });
  return JUNK;
}

function mendEach(fieldOf: (name: string) => unknown, source: Source, prefix: string, found: Junk[]): Source {
  for (const name in source) {
    const mended = mend(fieldOf(name), source[name], prefix + name, found);
    if (mended === JUNK) delete source[name];
    else source[name] = mended;
  }
  return source;
}

/**
 * Foundry hides a document whose data fails validation. So junk moves to `salvaged`, and its field falls back to the
 * default. Returns what it has found.
 */
export function salvageJunk({ fields }: { fields: Source }, source: Source): Junk[] {
  const found: Junk[] = [];
  mendEach((name) => fields[name], source, "", found);
  if (found.length) source.salvaged = [...(Array.isArray(source.salvaged) ? source.salvaged : []), ...found];
  return found;
}
