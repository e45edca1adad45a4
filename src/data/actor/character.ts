import { recordOf } from "../../casts.ts";
import { changesOf } from "../../compat.ts";
import { offeredSkills, offeredTracks, stopsActions, stopsMoving, termLabel } from "../../config.ts";
import { LIMITS } from "../../constants.ts";
import { t } from "../../i18n.ts";
import {
  attributeBonus,
  ATTRIBUTES,
  luckScore,
  maxHealth,
  RANGES,
  SKILLS,
  statModifier,
  STATS,
  type Attribute,
  type Formula,
  type Stat,
} from "../../rules/index.ts";
import { DEFAULT_SPEED } from "../../rules/map/moving.ts";
import { joinTraits } from "../../rules/tags.ts";
import { within } from "../../rules/typed.ts";
import { setting } from "../../settings.ts";
import type { SaveAttribute } from "../action.ts";
import { traitsOf } from "../effect.ts";
import { named, term, total, withoutZeros, type Modifier } from "../modifier.ts";
import { OMITTED, OPTIONAL_WHOLE, SystemData, systemSchema, TEXT, WHOLE, wordsField } from "../system-data.ts";
import { isItem } from "../world.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

/**
 * What a character has taken for each level, one key for each, so that two seats' writes merge. A key's value is the
 * score or skill that was raised, or the names of the items. Blank, it is not taken.
 */
const advancesField = () => new TypedObjectField(new StringField(TEXT));

/** `what` is "score", "rank", or an origin's id and "grant" or "choice". */
export const advanceKey = (level: number, ...what: string[]): string => [level, ...what].join("-");

export const levelOfAdvance = (key: string): number => Number.parseInt(key);

/** The id of the origin, or blank for a score or a rank. */
export const originOfAdvance = (key: string): string => key.split("-").slice(1, -1).join();

/** How often the levels up to this one have raised the score. */
const raisesOf = ({ advances, level }: { advances: Record<string, string>; level: number }, score: string): number =>
  Object.entries(advances).filter(
    ([key, value]) =>
      value === score && key === advanceKey(levelOfAdvance(key), "score") && levelOfAdvance(key) <= level,
  ).length;

/** What an effect can add to, besides scores, ranks and moment. */
export const BONUSES = [
  "tests",
  "saves",
  "checks",
  "attacks",
  "spells",
  "damage",
  "defense",
  "health",
  "initiative",
] as const;
export type Bonus = (typeof BONUSES)[number];

const scoreField = () => new SchemaField({ score: new NumberField({ ...WHOLE, ...RANGES.score, initial: 10 }) });

const characterSchema = () => ({
  ...systemSchema(),
  level: new NumberField({ ...WHOLE, ...RANGES.level, initial: 1 }),
  attributes: new SchemaField(recordOf(ATTRIBUTES, scoreField)),
  stats: new SchemaField(recordOf(STATS, scoreField)),
  /** A schema is fixed before the world's own skills and tracks are known, so these two take any key. */
  skills: new TypedObjectField(new SchemaField({ rank: new NumberField({ ...WHOLE, ...RANGES.rank }) }), {
    initial: () => recordOf(SKILLS, () => ({ rank: 0 })),
  }),
  tracks: new TypedObjectField(new SchemaField({ value: new NumberField({ ...WHOLE, ...LIMITS.count }) })),
  /** What format 2 has stored here is kept until data/migrations has converted it. */
  history: new ObjectField({ ...OMITTED, nullable: true }),
  /** The values follow the history. Stored, a null value means unhurt, and a null maximum means that the rules work it out. */
  health: new SchemaField({
    value: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.count }),
    max: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.positive }),
  }),
  pain: new SchemaField({
    value: new NumberField({ ...WHOLE, ...RANGES.pain }),
    max: new NumberField({ ...WHOLE, ...RANGES.pain, initial: RANGES.pain.max }),
  }),
  moment: new NumberField({ ...WHOLE, ...LIMITS.number }),
  /** In paces. */
  speed: new NumberField({ ...WHOLE, ...LIMITS.paces, initial: DEFAULT_SPEED }),
  bonuses: new SchemaField(recordOf(BONUSES, () => new NumberField({ ...WHOLE, ...LIMITS.number }))),
  /** Tags, and for `immuneTo` conditions too. Prepared, each list includes what effects add. */
  resists: wordsField(),
  weakTo: wordsField(),
  immuneTo: wordsField(),
  /** What was spent in the round named here. Any other round starts fresh, so a new round writes nothing. */
  turn: new SchemaField({
    round: new StringField(TEXT),
    actions: new NumberField({ ...WHOLE, ...LIMITS.number }),
    attacks: new NumberField({ ...WHOLE, ...LIMITS.number }),
    /** The ids of what has been used, of all that `isOnceARound`. */
    usedOnce: wordsField(),
    /** Each move of the actor's own turn, by Foundry's id for it, with the actions that it took. */
    walks: new ArrayField(
      new SchemaField({
        id: new StringField(TEXT),
        paces: new NumberField({ ...WHOLE, integer: false, min: 0 }),
        actions: new NumberField({ ...WHOLE, min: 0 }),
      }),
    ),
    lastPaid: new StringField(TEXT),
  }),
  casting: new SchemaField({
    item: new StringField(TEXT),
    progress: new NumberField({ ...WHOLE, ...LIMITS.number }),
    round: new StringField(TEXT),
  }),
  rest: new SchemaField({ nights: new NumberField({ ...WHOLE, min: 0 }), breathed: new BooleanField() }),
  money: new NumberField({ ...WHOLE, ...LIMITS.money }),
  ranksToPlace: new NumberField({ ...WHOLE, ...LIMITS.count }),
  advances: advancesField(),
  /** One a line, for an interrogation to win. */
  secrets: new StringField(TEXT),
  notes: new HTMLField(TEXT),
});

type CharacterSchema = ReturnType<typeof characterSchema>;

/** A character or a creature. Each sum comes as named modifiers, so that sheets and cards can explain it. */
export class CharacterData extends SystemData<CharacterSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ROC.Character"];

  static override defineSchema(): CharacterSchema {
    return characterSchema();
  }

  declare tracks: Record<string, { value: number; max: number }>;
  declare health: { value: number; max: number };

  /** Effects apply next, and can add only to a number that is there. */
  override prepareBaseData(): void {
    for (const [key, each] of Object.entries(this.scores)) each.score += raisesOf(this._source, key);
    for (const key of offeredSkills()) this.skills[key] ??= { rank: 0 };
    for (const key of offeredTracks()) this.tracks[key] = this.ownTrack(key);
  }

  override prepareDerivedData(): void {
    // Effects may push a value past its range.
    this.level = within(this.level, RANGES.level);
    for (const each of Object.values(this.scores)) each.score = within(each.score, RANGES.score);
    for (const skill of Object.values(this.skills)) skill.rank = within(skill.rank, RANGES.rank);
    for (const [key, { max }] of Object.entries(CONFIG.RULE_OF_COOL.tracks)) {
      this.tracks[key] = { value: Math.clamp(this.tracks[key]?.value ?? 0, 0, max), max };
    }
    Object.assign(this, joinTraits(this._source, ...this.parent.appliedEffects.map(traitsOf)));
    this.speed = [...this.parent.statuses].some(stopsMoving) ? 0 : within(this.speed, LIMITS.paces);
    this.pain.max = RANGES.pain.max;
    this.health.max = Math.max(1, (this._source.health.max ?? this.naturalHealth) + this.bonuses.health);
  }

  /** The attributes and the stats together. */
  get scores(): Record<Attribute | Stat, { score: number }> {
    return { ...this.attributes, ...this.stats };
  }

  /** What the rules make of the maximum, unless it is set by hand. */
  get healthModifiers(): Modifier[] {
    const [body, strength, majorActions] = [this.stats.body.score, this.attributes.str.score, setting("majorActions")];
    const max = maxHealth({ body, strength, level: this.level, endurance: this.rankOf("endurance") }, { majorActions });
    return majorActions
      ? [term("body", body), named(t("Term.healthPerLevel", { skill: termLabel("endurance") }), max - body)]
      : [term("str", strength), term("twiceLevel", max - strength)];
  }

  get naturalHealth(): number {
    return total(this.healthModifiers);
  }

  /** What each of its hits deals, besides the weapon's or the spell's own damage. */
  get addedDamage(): Formula {
    return { pools: [], flat: 0 };
  }

  get isDead(): boolean {
    return this.parent.statuses.has("dead");
  }

  get isDown(): boolean {
    return this.health.value === 0 || this.isDead || this.parent.statuses.has("down");
  }

  get isAwake(): boolean {
    return !this.isDown && !this.parent.statuses.has("fainted");
  }

  get canAct(): boolean {
    return this.isAwake && ![...this.parent.statuses].some(stopsActions);
  }

  get secretLines(): string[] {
    return this.secrets
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  }

  /** A skill that is hidden, or no longer there, counts as rank 0. Its rank is kept. */
  rankOf(skill: string): number {
    return skill in CONFIG.RULE_OF_COOL.skills ? (this.skills[skill]?.rank ?? 0) : 0;
  }

  /** The rank without what effects add. */
  ownRankOf(skill: string): number {
    return this._source.skills[skill]?.rank ?? 0;
  }

  /** A track without what effects add. A value above a lowered maximum stays stored. */
  ownTrack(key: string): { value: number; max: number } {
    const { max = 0, drains } = CONFIG.RULE_OF_COOL.tracks[key] ?? {};
    return { value: Math.min(this._source.tracks[key]?.value ?? (drains ? max : 0), max), max };
  }

  bonusOf(attribute: SaveAttribute): number {
    return attributeBonus(attribute === "luck" ? luckScore(this.level) : this.attributes[attribute].score);
  }

  /** Why the value at `path` is what it is: the stored value under `key`, then each effect by name. */
  explain(path: string, key: string, own?: number): Modifier[] {
    const read = (from: object): number => Number(foundry.utils.getProperty(from, path) ?? 0);
    const known = [
      term(key, own ?? read(this._source)),
      term("level", raisesOf(this._source, /^\w+\.(\w+)\.score$/.exec(path)?.[1] ?? path)),
      ...this.parent.appliedEffects.flatMap((effect) =>
        changesOf(effect)
          .additions.filter((addition) => addition.key === `system.${path}`)
          .map(({ value }) => named(effect.name, value)),
      ),
    ];
    return withoutZeros([...known, term("other", read(this) - total(known))]);
  }

  bonusModifiers(...bonuses: Bonus[]): Modifier[] {
    return bonuses.flatMap((bonus) => this.explain(`bonuses.${bonus}`, "other"));
  }

  testModifiers(attribute: SaveAttribute, ...bonuses: Bonus[]): Modifier[] {
    return [
      term(attribute, this.bonusOf(attribute)),
      ...withoutZeros([term("level", this.level)]),
      ...this.bonusModifiers(...bonuses),
      ...this.painModifiers,
    ];
  }

  checkModifiers(stat: Stat | "", ...bonuses: Bonus[]): Modifier[] {
    return [...this.statModifiers(stat), ...this.bonusModifiers(...bonuses), ...this.painModifiers];
  }

  statModifiers(stat: Stat | ""): Modifier[] {
    return stat ? [term(stat, statModifier(this.stats[stat].score))] : [];
  }

  get painModifiers(): Modifier[] {
    return setting("surpassing") ? withoutZeros([term("pain", -this.pain.value)]) : [];
  }

  get armorModifiers(): Modifier[] {
    return this.parent.items.contents.flatMap((item) =>
      isItem(item, "armor") && item.system.isWorn ? [named(item.name, item.system.bonus)] : [],
    );
  }

  /** Without major actions, defense is this actor's side of a DEX contest. */
  defenseModifiers(stat: Stat = "body", majorActions = setting("majorActions")): Modifier[] {
    return [
      ...(majorActions ? [term(stat, this.stats[stat].score)] : this.testModifiers("dex", "tests")),
      ...this.armorModifiers,
      ...this.explain("moment", "moment"),
      ...this.bonusModifiers("defense"),
    ];
  }

  get defense(): number {
    return total(this.defenseModifiers());
  }

  get initiativeModifiers(): Modifier[] {
    return [term("dex", this.bonusOf("dex")), term("level", this.level), ...this.bonusModifiers("initiative")];
  }

  get resistanceModifiers(): Modifier[] {
    return [term("presence", this.stats.presence.score), term("resolve", this.rankOf("resolve"))];
  }
}
