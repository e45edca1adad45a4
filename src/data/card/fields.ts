// The small shapes that several parts of a card store.
import { recordOf } from "../../casts.ts";
import { tagsOf, TRAITS, type Trait, type Traits } from "../../rules/tags.ts";
import { OMITTED, TEXT, WHOLE, wordsField, type ValuesOf } from "../system-data.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** The plain data that a schema describes. */
export type DataOf<Define extends () => foundry.data.fields.DataSchema> = ValuesOf<ReturnType<Define>>;

/** A document, with the name that it had then: a card outlives what it names. Show it through `nameOf`. */
export const whoSchema = () => ({
  uuid: new StringField(TEXT),
  name: new StringField(TEXT),
  /** Its token was hidden. */
  hidden: new BooleanField(),
});
export type Who = DataOf<typeof whoSchema>;

export const NOBODY: Readonly<Who> = { uuid: "", name: "", hidden: false };

/** A skill or a condition, with what it was called then. Show it through `wordsOf`. */
export const labelledSchema = () => ({
  key: new StringField(TEXT),
  label: new StringField(TEXT),
  name: new StringField(TEXT),
});

export const facesField = () => new ArrayField(new NumberField({ ...WHOLE, min: 1, initial: 1 }));

export const modifiersField = () =>
  new ArrayField(
    new SchemaField({ key: new StringField(TEXT), name: new StringField(TEXT), value: new NumberField(WHOLE) }),
  );

export const traitsField = () => new SchemaField(recordOf(TRAITS, wordsField), OMITTED);

/** A card stores only as much of an actor's lists as its own tags and conditions meet. */
export function traitsAgainst(words: readonly string[], traits: Traits): Record<Trait, string[]> | undefined {
  const met = recordOf(TRAITS, (trait) => tagsOf(words).filter((word) => traits[trait].includes(word)));
  return TRAITS.some((trait) => met[trait].length) ? met : undefined;
}

/** For a card that the clock posts: its fight, and the keys of the turns that it has seen to. */
export const turnsSchema = () => ({ fight: new StringField(TEXT), turns: new ArrayField(new StringField(TEXT)) });

export const instantSchema = () => ({
  time: new NumberField({ ...WHOLE, integer: false }),
  place: new SchemaField(
    {
      fight: new StringField(TEXT),
      round: new NumberField(WHOLE),
      turn: new NumberField(WHOLE),
      combatant: new StringField(TEXT),
      initiative: new NumberField({ required: true, nullable: true, initial: null }),
    },
    OMITTED,
  ),
});
