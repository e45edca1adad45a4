// A weapon, spell, ability, piece of gear or trap as it was when used, and whom it was used on.
import { t } from "../../../i18n.ts";
import { isOneOf, readList } from "../../../input.ts";
import { SAVE_RESULTS } from "../../../rules/damage.ts";
import { ATTRIBUTES, STATS } from "../../../rules/index.ts";
import { SHAPES } from "../../../rules/map/areas.ts";
import { isImmuneTo } from "../../../rules/tags.ts";
import { SAVES } from "../../action.ts";
import { extentSchema, extentText, pacesText } from "../../extent.ts";
import { kindOf, type KindOfChange } from "../../history/kinds/index.ts";
import { OMITTED, OPTIONAL_WHOLE, TEXT, WHOLE, wordsField } from "../../system-data.ts";
import {
  appliedTo,
  change,
  changeSchema,
  effectsChange,
  following,
  leftBy,
  slotOf,
  SUBJECT_SLOT,
  when,
  type Change,
  type PendingChange,
} from "../change.ts";
import { damageTo, stuntOf, traitsOn, type TargetDamage } from "../damage.ts";
import { facesField, labelledSchema, modifiersField, traitsField, whoSchema, type DataOf } from "../fields.ts";
import type { CardData } from "../roll-card.ts";
import { attackOf, eachUse, mainAttempt, pushOn, saveFor, targetsOf } from "../verdict.ts";
import type { CardKind } from "./index.ts";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

/** Why something was out of range: the paces to it if those were too many, and whether it was behind a wall. */
const beyondField = () =>
  new SchemaField({ paces: new NumberField(OPTIONAL_WHOLE), walled: new BooleanField() }, OMITTED);

const pixelsField = () => new NumberField({ ...WHOLE, integer: false });

/** Where an area lay, for drawing. `direction` is in degrees, clockwise from the right. */
const areaSchema = () => ({
  scene: new StringField(TEXT),
  kind: new StringField({ required: true, choices: SHAPES, initial: "burst" }),
  x: pixelsField(),
  y: pixelsField(),
  size: pixelsField(),
  direction: new NumberField({ ...WHOLE, integer: false }),
  beyond: beyondField(),
});

const targetSchema = () => ({
  id: new StringField(TEXT),
  ...whoSchema(),
  /** Null where the roll is not held against a defense. */
  defense: new NumberField(OPTIONAL_WHOLE),
  opposition: modifiersField(),
  /** Down or Fainted, which counts where an attack is a contest. */
  helpless: new BooleanField(),
  /** It had no actions even before this use, so it has no reaction to it. */
  stopped: new BooleanField(),
  /** Those of its conditions that bring extra damage. */
  conditions: wordsField(),
  traits: traitsField(),
  beyond: beyondField(),
  dropped: new BooleanField(),
});

/** `rolled` may hold one face more than `count`: a critical's. */
const poolsField = () =>
  new ArrayField(
    new SchemaField({ count: new NumberField(WHOLE), faces: new NumberField(WHOLE), rolled: facesField() }),
  );

/** More damage, on each target that has the condition. */
const extraSchema = () => ({
  condition: new SchemaField(labelledSchema()),
  pools: poolsField(),
  flat: new NumberField(WHOLE),
});

const damageSchema = () => ({
  heals: new BooleanField(),
  tags: wordsField(),
  pools: poolsField(),
  modifiers: modifiersField(),
  extras: new ArrayField(new SchemaField(extraSchema())),
});

const saveSchema = () => ({
  attribute: new StringField({ required: true, choices: SAVES, initial: "str" }),
  difficulty: new NumberField(WHOLE),
  rising: new BooleanField(),
});

const riderSchema = () => ({
  ...labelledSchema(),
  rounds: new NumberField(OPTIONAL_WHOLE),
  untilNextTurn: new BooleanField(),
  endingSave: new SchemaField(saveSchema(), OMITTED),
});

export const useSchema = () => ({
  /** Its item's id, or the kind of a strike. */
  key: new StringField(TEXT),
  name: new StringField(TEXT),
  img: new StringField(TEXT),
  type: new StringField(TEXT),
  /** The name of the weapon that an ability is made with. */
  weapon: new StringField(TEXT),
  /** Its user's, by which the saves against its conditions rise. A trap has none. */
  level: new NumberField(OPTIONAL_WHOLE),
  /** Whether a target may answer it with a reaction. */
  isAttack: new BooleanField(),
  /** What each target sets against the roll: the defense of a stat, or in a contest an attribute. */
  against: new StringField({ ...TEXT, choices: ["", ...STATS, ...ATTRIBUTES] as const }),
  extent: new SchemaField(extentSchema(), OMITTED),
  area: new SchemaField(areaSchema(), OMITTED),
  damage: new SchemaField(damageSchema(), OMITTED),
  save: new SchemaField(
    { ...saveSchema(), onSuccess: new StringField({ required: true, choices: SAVE_RESULTS, initial: "half" }) },
    OMITTED,
  ),
  condition: new SchemaField(riderSchema(), OMITTED),
  weaponCondition: new SchemaField(riderSchema(), OMITTED),
  effects: new ArrayField(new ObjectField()),
  spell: new SchemaField({ greaterEffect: new StringField(TEXT), mishap: new StringField(TEXT) }, OMITTED),
  targets: new ArrayField(new SchemaField(targetSchema())),
  /** A trap that was sprung for a fumble which is one no longer. It lands on nobody. */
  withdrawn: new BooleanField(OMITTED),
  /** The uses and materials that were spent. */
  costs: new ArrayField(new SchemaField(changeSchema())),
});

export type Use = DataOf<typeof useSchema>;
export type Extra = DataOf<typeof extraSchema>;
export type Rider = DataOf<typeof riderSchema>;
export type Target = DataOf<typeof targetSchema>;

/** Such as "4 paces away, behind a wall". Blank for what was in range. */
export function beyondText(beyond: Target["beyond"]): string {
  const { paces = null, walled } = beyond ?? {};
  return [paces !== null && t("Map.away", { paces: pacesText(paces) }), walled && t("Map.walled")]
    .filter(Boolean)
    .join(", ");
}

/** Whether it does anything to anyone. If not, a leftover target stays off its card. */
export const takesTargets = ({ against, damage, save, condition, effects }: Use): boolean =>
  Boolean(against || damage || save || condition || effects.length);

/** Whether it is rolled against a defense, as opposed to a contest or a fixed number. */
export const isAttackRoll = ({ against }: Use): boolean => isOneOf(against, STATS);

/** Effects that come from one kind of source, such as the spell Hex, are borne once. */
export const sourceOf = ({ type, name }: Use): string => `${type}:${name}`;

export const statusesOf = ({ statuses }: Use["effects"][number]): string[] => readList(statuses).map(String);

export const ridersOf = (use?: Use): Rider[] => [use?.condition, use?.weaponCondition].flatMap((rider) => rider ?? []);

/** The conditions that the hit would leave on a target that is immune to none. */
export function conditionsOf(card: CardData, target: Target, { amount, takesHold }: TargetDamage): string[] {
  const facts = attackOf(card, target);
  const held = [...ridersOf(facts.use).map(({ key }) => key), ...(facts.use?.effects ?? []).flatMap(statusesOf)];
  return [...(takesHold ? held : []), amount ? stuntOf(facts) : ""].filter(Boolean);
}

/** The conditions that the card's hit has left on this target. */
export function leftOn(facts: CardData, target: Target): string[] {
  const changes = appliedTo(facts, slotOf("hit", target.id))?.changes ?? [];
  const effects = changes.some(({ kind }) => kind === "effects") ? attackOf(facts, target).use?.effects : undefined;
  return [...changes.map(leftBy), ...(effects ?? []).flatMap(statusesOf)];
}

export function pendingHit(card: CardData, target: Target): PendingChange {
  const facts = attackOf(card, target);
  const { type, level, against, damage, condition, weaponCondition, withdrawn } = facts.use ?? {};
  const { amount = 0, takesHold } = damageTo(facts, target) ?? {};
  const slot = slotOf("hit", target.id);
  const isFelt = (key: string): boolean => !isImmuneTo(key, traitsOn(facts, target));
  const inflicting = (kind: KindOfChange, key = ""): Change[] =>
    when(key && isFelt(key), change(target.uuid, kind, 1, key));
  const effects = (facts.use?.effects ?? []).filter((effect) => statusesOf(effect).every(isFelt));
  const isTimed = condition?.rounds || condition?.untilNextTurn;
  // Nobody waits for a reaction or for the choice to make it anyway, so a hit that was applied follows them.
  const isTurned = [mainAttempt(facts), saveFor(facts, target, "save")].some((each) => each && pushOn(facts, each));
  const isAnswered = isTurned || facts.reactions?.made.some(({ uuid }) => uuid === target.uuid);
  return {
    slot,
    // A potion that has been taken back is not its owner's to drink.
    ownerUuid: appliedTo(facts, "refund") ? "" : target.uuid,
    changes: [
      ...when(amount, change(target.uuid, "health", damage?.heals ? amount : -amount)),
      ...when(takesHold, ...inflicting(isTimed ? "rider" : "condition", condition?.key)),
      ...when(takesHold, ...inflicting("weaponRider", weaponCondition?.key), ...effectsChange(target.uuid, effects)),
      ...when(amount, ...inflicting("stunt", stuntOf(facts))),
    ],
    occasion: {
      effects,
      riders: ridersOf(facts.use),
      level: level ?? undefined,
      source: facts.use && sourceOf(facts.use),
      start: facts.postedAt,
    },
    automatic: facts.rules.autoApply || (type === "maneuver" && !against),
    follows: Boolean(withdrawn || (isAnswered && appliedTo(facts, slot))),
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
  subtitle: ({ weapon, extent, area }) =>
    [weapon && t("Card.withWeapon", { name: weapon }), extent && extentText(extent), beyondText(area?.beyond)]
      .filter(Boolean)
      .join(" · "),
  pendingChanges: ({ type, targets, withdrawn }, facts) => [
    ...targets.map((target) => pendingHit(facts, target)),
    ...(type === "trap" ? [following(SUBJECT_SLOT, "", when(!withdrawn, change(facts.actor.uuid, "armed", -1)))] : []),
    pendingRefund(facts),
  ],
};
