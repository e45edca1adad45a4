import { LIMITS } from "../constants.ts";
import type { Range } from "../input.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

declare const holds: unique symbol;

/** A Foundry field that remembers the type of its value, so that one declaration gives both schema and type. */
export type Field<Value> = foundry.data.fields.DataField.Any & { [holds]: Value };
export type Schema = Record<string, Field<unknown>>;
export type Values<S extends Schema> = { [Name in keyof S]: S[Name][typeof holds] };
export type ValueOf<Make extends () => Field<unknown>> = ReturnType<Make>[typeof holds];

const holding = <Value>(field: object): Field<Value> => field as Field<Value>;

export const whole = (initial = 0, range: Partial<Range> = LIMITS.number): Field<number> =>
  holding(new NumberField({ required: true, nullable: false, integer: true, initial, ...range }));

export const optionalWhole = (range: Partial<Range> = LIMITS.number): Field<number | null> =>
  holding(new NumberField({ required: true, nullable: true, integer: true, initial: null, ...range }));

export const text = (): Field<string> => holding(new StringField({ required: true, blank: true, initial: "" }));

export const html = (): Field<string> => holding(new HTMLField({ required: true, blank: true, initial: "" }));

export const flag = (initial = false): Field<boolean> => holding(new BooleanField({ initial }));

export const choice = <const Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice> | undefined = choices[0],
): Field<Choice> => {
  const all: string[] = [...choices];
  return holding(new StringField({ required: true, blank: all.includes(""), choices: all, initial: String(initial) }));
};

export const data = (): Field<object> => holding(new ObjectField());

export const list = <Value>(element: Field<Value>): Field<Value[]> => holding(new ArrayField(element as never));

export const group = <S extends Schema>(schema: S): Field<Values<S>> => holding(new SchemaField(schema as never));

export const each = <Key extends string, Value>(
  keys: readonly Key[],
  make: () => Field<Value>,
): Field<Record<Key, Value>> => holding(group(Object.fromEntries(keys.map((key) => [key, make()]))));

/** Gives a fresh copy of a field's initial value on each call. The field is built on first use, once Foundry is up. */
export function blank<Value>(make: () => Field<Value>): () => Value {
  let json: string | undefined;
  // Several times as fast as `structuredClone`, and a sheet makes one for each item.
  return () =>
    JSON.parse((json ??= JSON.stringify((make() as unknown as { clean(value: object): Value }).clean({})))) as Value;
}
