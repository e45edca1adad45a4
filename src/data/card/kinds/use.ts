// A weapon, spell, ability, piece of gear or trap as it was when used, and whom it was used on.
import { t } from "../../../i18n.ts";
import { STATS } from "../../../rules/index.ts";
import { extentSchema, extentText, SAVES } from "../../action.ts";
import { kindOf } from "../../history/kinds/index.ts";
import { OMITTED, OPTIONAL_WHOLE, TEXT, WHOLE } from "../../system-data.ts";
import {
  appliedTo,
  change,
  changeSchema,
  effectsChange,
  following,
  slotOf,
  SUBJECT_SLOT,
  when,
  type Change,
  type PendingChange,
} from "../change.ts";
import { damageTo, stuntOf } from "../damage.ts";
import { facesField, labelledSchema, modifiersField, whoSchema, type DataOf } from "../fields.ts";
import type { CardData } from "../roll-card.ts";
import { attackOf, eachUse, targetsOf } from "../verdict.ts";
import type { CardKind } from "./index.ts";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

const targetSchema = () => ({
  id: new StringField(TEXT),
  ...whoSchema(),
  /** Null where the roll is not held against a defense. */
  defense: new NumberField(OPTIONAL_WHOLE),
  opposition: modifiersField(),
  /** Down or Fainted, which counts where an attack is a contest. */
  helpless: new BooleanField(),
  dropped: new BooleanField(),
});

const damageSchema = () => ({
  heals: new BooleanField(),
  /** `rolled` may hold one face more than `count`: a critical's. */
  pools: new ArrayField(
    new SchemaField({ count: new NumberField(WHOLE), faces: new NumberField(WHOLE), rolled: facesField() }),
  ),
  modifiers: modifiersField(),
});

const saveSchema = () => ({
  attribute: new StringField({ required: true, choices: SAVES, initial: "str" }),
  difficulty: new NumberField(WHOLE),
  onSuccess: new StringField({ required: true, choices: ["half", "negate"] as const, initial: "half" }),
});

export const useSchema = () => ({
  name: new StringField(TEXT),
  img: new StringField(TEXT),
  type: new StringField(TEXT),
  /** The stat whose defense each target offers, if the roll is an attack. */
  against: new StringField({ ...TEXT, choices: ["", ...STATS] as const }),
  extent: new SchemaField(extentSchema(), OMITTED),
  damage: new SchemaField(damageSchema(), OMITTED),
  save: new SchemaField(saveSchema(), OMITTED),
  condition: new SchemaField(labelledSchema(), OMITTED),
  effects: new ArrayField(new ObjectField()),
  spell: new SchemaField({ greaterEffect: new StringField(TEXT), mishap: new StringField(TEXT) }, OMITTED),
  targets: new ArrayField(new SchemaField(targetSchema())),
  /** A trap that was sprung for a fumble which is one no longer. It lands on nobody. */
  withdrawn: new BooleanField(OMITTED),
  /** The uses and materials that were spent. */
  costs: new ArrayField(new SchemaField(changeSchema())),
});

export type Use = DataOf<typeof useSchema>;
export type Target = DataOf<typeof targetSchema>;

/** Whether it does anything to anyone. If not, a leftover target stays off its card. */
export const takesTargets = ({ against, damage, save, condition, effects }: Use): boolean =>
  Boolean(against || damage || save || condition || effects.length);

export function pendingHit(card: CardData, target: Target): PendingChange {
  const facts = attackOf(card, target);
  const { type, name, damage, condition, effects = [], withdrawn } = facts.use ?? {};
  const { amount = 0, takesHold } = damageTo(facts, target) ?? {};
  return {
    slot: slotOf("hit", target.id),
    // A potion that has been taken back is not its owner's to drink.
    ownerUuid: appliedTo(facts, "refund") ? "" : target.uuid,
    changes: [
      ...when(amount, change(target.uuid, "health", damage?.heals ? amount : -amount)),
      ...when(takesHold && condition, change(target.uuid, "condition", 1, condition?.key)),
      ...when(takesHold, ...effectsChange(target.uuid, effects)),
      ...when(amount && stuntOf(facts), change(target.uuid, "stunt", 1, stuntOf(facts))),
    ],
    occasion: { effects, source: `${type}:${name}`, start: facts.postedAt },
    automatic: facts.rules.autoApply,
    follows: withdrawn === true,
  };
}

/** A card's author can write any change among its costs. */
export function costsOf(facts: CardData): Change[] {
  return eachUse(facts).flatMap(({ actor, use }) =>
    (use?.costs ?? []).filter((cost) => kindOf(cost).costText && cost.uuid.startsWith(`${actor.uuid}.Item.`)),
  );
}

export function pendingRefund(facts: CardData): PendingChange {
  const changes = costsOf(facts).map((cost) => ({ ...cost, amount: -cost.amount }));
  // A potion that has healed is not its drinker's to take back.
  const tookEffect = targetsOf(facts).some(({ id }) => appliedTo(facts, slotOf("hit", id)));
  return { slot: "refund", ownerUuid: tookEffect ? "" : facts.actor.uuid, changes, automatic: false, follows: false };
}

export const USE: CardKind<typeof useSchema> = {
  schema: useSchema,
  title: ({ name }) => name || t("Card.unseen"),
  subtitle: ({ extent }) => (extent ? extentText(extent) : ""),
  pendingChanges: ({ type, targets, withdrawn }, facts) => [
    ...targets.map((target) => pendingHit(facts, target)),
    ...(type === "trap" ? [following(SUBJECT_SLOT, "", when(!withdrawn, change(facts.actor.uuid, "armed", -1)))] : []),
    pendingRefund(facts),
  ],
};
