// What gave an effect, and when. A card's effects carry it to their bearer.
import { SYSTEM_ID } from "../../constants.ts";
import type { Instant } from "../../rules/durations.ts";
import { OMITTED, TEXT, WHOLE } from "../field-options.ts";

const { NumberField, SchemaField, StringField } = foundry.data.fields;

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

export interface Cause {
  /** The kind of source, such as the spell Hex, whoever casts it. */
  source: string;
  /** Left out, the effect's time runs from when it is put on. */
  at?: Instant;
}

export type EffectData = Record<string, unknown>;

export const causedBy = (effects: EffectData[], cause: Cause): EffectData[] =>
  effects.map((effect) => foundry.utils.mergeObject(effect, { flags: { [SYSTEM_ID]: { cause } } }, { inplace: false }));
