import { changesOf } from "../../compat.ts";
import { LIMITS } from "../../constants.ts";
import {
  attributeBonus,
  ATTRIBUTES,
  luckScore,
  maxHealth,
  RANGES,
  SKILLS,
  statModifier,
  STATS,
  type Stat,
} from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import type { SaveAttribute } from "../action.ts";
import { each, flag, group, html, optionalWhole, text, whole } from "../fields.ts";
import { isItem } from "../guards.ts";
import { model, type ModelClass } from "../model.ts";
import { named, term, total, withoutZeros, type Modifier } from "../modifier.ts";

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

const characterSchema = (level: number) => ({
  level: whole(level, RANGES.level),
  attributes: each(ATTRIBUTES, () => group({ score: whole(10, RANGES.score) })),
  stats: each(STATS, () => group({ score: whole(10, RANGES.score) })),
  skills: each(SKILLS, () => group({ rank: whole(0, RANGES.rank) })),
  /** Stored, a null value means unhurt, and a null maximum means that the rules work it out. */
  health: group({ value: optionalWhole(LIMITS.count), max: optionalWhole(LIMITS.positive) }),
  pain: group({ value: whole(0, RANGES.pain), max: whole(RANGES.pain.max, RANGES.pain) }),
  moment: whole(),
  bonuses: each(BONUSES, () => whole()),
  /** What was spent in the round named here. Any other round starts fresh, so a new round writes nothing. */
  turn: group({ round: text(), actions: whole(), attacks: whole(), lastPaid: text() }),
  casting: group({ item: text(), progress: whole(), round: text() }),
  rest: group({ nights: whole(0, { min: 0 }), breathed: flag() }),
  ranksToPlace: whole(0, LIMITS.count),
  /** One a line, for an interrogation to win. */
  secrets: text(),
  notes: html(),
});

type CharacterSchema = ReturnType<typeof characterSchema>;

const within = (value: number, { min, max }: { min: number; max: number }): number => Math.clamp(value, min, max);

const CharacterBase: ModelClass<CharacterSchema, Actor.Implementation> = model(() => characterSchema(1));

/** A character or a creature. Each sum comes as named modifiers, so that sheets and cards can explain it. */
export class CharacterData extends CharacterBase {
  declare health: { value: number; max: number };

  override prepareDerivedData(): void {
    // Effects may push a value past its range.
    this.level = within(this.level, RANGES.level);
    for (const each of [...Object.values(this.attributes), ...Object.values(this.stats)]) {
      each.score = within(each.score, RANGES.score);
    }
    for (const skill of Object.values(this.skills)) skill.rank = within(skill.rank, RANGES.rank);
    this.pain.max = RANGES.pain.max;
    this.health.max = Math.max(1, (this._source.health.max ?? this.naturalHealth) + this.bonuses.health);
    this.health.value = Math.min(this._source.health.value ?? Infinity, this.health.max);
  }

  get naturalHealth(): number {
    const { stats, attributes, skills, level } = this;
    return maxHealth(
      { body: stats.body.score, strength: attributes.str.score, level, endurance: skills.endurance.rank },
      { majorActions: setting("majorActions") },
    );
  }

  get isDown(): boolean {
    return this.health.value === 0 || this.parent.statuses.has("down");
  }

  get isAwake(): boolean {
    return !this.isDown && !this.parent.statuses.has("fainted");
  }

  get secretLines(): string[] {
    return this.secrets
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  }

  rankOf(skill: string): number {
    return Object.entries(this.skills).find(([key]) => key === skill)?.[1].rank ?? 0;
  }

  bonusOf(attribute: SaveAttribute): number {
    return attributeBonus(attribute === "luck" ? luckScore(this.level) : this.attributes[attribute].score);
  }

  /** Why the value at `path` is what it is: the stored value under `key`, then each effect by name. */
  explain(path: string, key: string): Modifier[] {
    const read = (from: object): number => Number(foundry.utils.getProperty(from, path));
    const known = [
      term(key, read(this._source)),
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
      isItem(item, "armor") && item.system.worn ? [named(item.name, item.system.bonus)] : [],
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
    return [term("presence", this.stats.presence.score), term("resolve", this.skills.resolve.rank)];
  }
}
