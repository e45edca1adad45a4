// A character in the making. Nothing reaches the actor before `finish`.
import { SYSTEM_ID } from "../constants.ts";
import { ORIGIN_KINDS } from "../models/items.ts";
import { idsOf, isItem, type Being } from "../models/kinds.ts";
import { RANGES, ranksGained, SKILLS, sum, type Skill } from "../rules/index.ts";
import { setting } from "../settings.ts";
import type { Choices, Gear, Origin } from "./build-choices.ts";
import { SCORES, setsInPlay, STANDARD_SCORES, type Score, type ScoreSet } from "./build-scores.ts";
import { flagOf } from "./effects.ts";
import { mustOwn } from "./roll.ts";
import { save } from "./save.ts";

export const STARTING_RANKS = 3;

type Thing = Item.Implementation;

const isAmong = (item: Thing, others: Thing[]): boolean =>
  others.some(({ name, type }) => name === item.name && type === item.type);

const anyOf = <Value>(values: readonly Value[]): Value | undefined => values[Math.floor(Math.random() * values.length)];

export class Draft {
  choices: Choices = { origins: [], gear: [] };
  name = "";
  /** Only those that the player has set. */
  readonly scores: Partial<Record<Score, number>> = {};
  /** A draft rolls each set once, however often the player changes their mind. */
  readonly rolled: Partial<Record<ScoreSet, number[]>> = {};
  /** UUIDs, by kind of origin. */
  readonly picked: Record<string, string | undefined> = {};
  /** Where the player's gear differs from the kit, by UUID. */
  readonly ticked: Record<string, boolean> = {};
  ranks: Skill[] = [];

  constructor(readonly actor: Being) {
    if (this.isBlank) this.takeScores(false);
  }

  /** Whether the actor has nothing that building would replace. */
  get isBlank(): boolean {
    const { attributes, stats, skills } = this.actor.system._source;
    return (
      Object.values({ ...attributes, ...stats }).every(({ score }) => score === 10) &&
      Object.values(skills).every(({ rank }) => !rank) &&
      !this.actor.items.some((item) => isItem(item, "origin") || Boolean(flagOf(item, "startingGear")))
    );
  }

  scoreOf(score: Score): number {
    const { attributes, stats } = this.actor.system._source;
    return this.scores[score] ?? { ...attributes, ...stats }[score].score;
  }

  takeScores(rolled: boolean, order = (_score: Score): number => 0): void {
    for (const set of setsInPlay()) {
      const values = (rolled && this.rolled[set]) || STANDARD_SCORES;
      const scores = SCORES[set].toSorted((one, other) => order(other) - order(one));
      scores.forEach((score, index) => (this.scores[score] = values[index]));
    }
  }

  /** Whichever score had that value takes this one's in exchange. */
  assign(set: ScoreSet, score: Score, value: number): void {
    const holder = SCORES[set].find((each) => this.scoreOf(each) === value);
    if (holder) Object.assign(this.scores, { [holder]: this.scoreOf(score), [score]: value });
  }

  originsOf(kind: string): Origin[] {
    return this.choices.origins.filter(({ item }) => item.system.kind === kind);
  }

  /** Until the player picks another, the one that the actor already has. */
  originOf(kind: string): Origin | undefined {
    const uuid = this.picked[kind];
    return this.originsOf(kind).find(({ item }) =>
      uuid ? item.uuid === uuid : isAmong(item, this.actor.items.contents),
    );
  }

  get origins(): Origin[] {
    return ORIGIN_KINDS.flatMap((kind) => this.originOf(kind) ?? []);
  }

  /** A rank that the new origin would push past the highest comes back. */
  pick(kind: string, uuid: string | undefined): void {
    this.picked[kind] = uuid;
    for (const skill of this.ranks.splice(0)) this.raise(skill);
  }

  /** What the origins add to a score or a skill. */
  gainOf(name: Score | Skill): number {
    const gains = this.origins.flatMap((origin) => origin.gains);
    return sum(gains.filter(({ key }) => key.split(".")[2] === name).map(({ value }) => value));
  }

  placedIn(skill: Skill): number {
    return this.ranks.filter((each) => each === skill).length;
  }

  mayRaise(skill: Skill): boolean {
    return this.ranks.length < STARTING_RANKS && this.placedIn(skill) + this.gainOf(skill) < RANGES.rank.max;
  }

  raise(skill: Skill): void {
    if (this.mayRaise(skill)) this.ranks.push(skill);
  }

  lower(skill: Skill): void {
    if (this.placedIn(skill)) this.ranks.splice(this.ranks.indexOf(skill), 1);
  }

  /** Ranks not placed here, and those that levels have brought, wait on the sheet. */
  get ranksLater(): number {
    return STARTING_RANKS - this.ranks.length + ranksGained(1, this.actor.system._source.level);
  }

  get gear(): Gear[] {
    const kit = this.origins.flatMap(({ item }) => flagOf<string[]>(item, "kit") ?? []);
    return this.choices.gear.filter(({ uuid }) => this.ticked[uuid] ?? kit.includes(uuid));
  }

  /** The actor's origins of a kind that is picked, and the earlier starting gear that is no longer wanted. */
  get #dropped(): Thing[] {
    const { gear, choices } = this;
    return this.actor.items.filter((item) =>
      isItem(item, "origin")
        ? this.originOf(item.system.kind) !== undefined
        : Boolean(flagOf(item, "startingGear")) && isAmong(item, choices.gear) && !isAmong(item, gear),
    );
  }

  /** All that leaves the actor: an origin takes its grants with it. */
  get replaced(): Thing[] {
    const ids = idsOf(this.#dropped);
    return [...this.#dropped, ...this.actor.items.filter((item) => ids.includes(flagOf(item, "grantedBy") ?? ""))];
  }

  /** Picks at random, then puts the best scores where the origins help most. */
  surprise(): void {
    this.ranks = [];
    for (const uuid in this.ticked) delete this.ticked[uuid];
    for (const kind of ORIGIN_KINDS) this.pick(kind, anyOf(this.originsOf(kind))?.item.uuid);
    this.takeScores(true, (score) => this.gainOf(score) + Math.random());
    for (let skill; (skill = anyOf(SKILLS.filter((each) => this.mayRaise(each))));) this.raise(skill);
  }

  async finish(): Promise<void> {
    const { actor, origins, replaced } = this;
    mustOwn(actor);
    const dropped = idsOf(this.#dropped);
    const carried = [
      ...actor.items.filter((item) => !replaced.includes(item)),
      ...origins.flatMap(({ grants }) => grants),
    ];
    const copy = (item: Thing): object => game.items.fromCompendium(item, { clearFolder: true });
    const items = [
      ...origins.map(({ item }) => copy(item)),
      ...this.gear
        .filter((item) => !isAmong(item, carried))
        .map((item) => foundry.utils.mergeObject(copy(item), { flags: { [SYSTEM_ID]: { startingGear: true } } })),
    ];
    await save(actor, this.#changes);
    if (items.length) await actor.createEmbeddedDocuments("Item", items as Item.CreateData[]);
    if (dropped.length) await actor.deleteEmbeddedDocuments("Item", dropped);
  }

  get #changes(): object {
    const name = this.name.trim();
    const scores = setsInPlay().flatMap((set) =>
      SCORES[set].map((score) => [`system.${set}.${score}.score`, this.scoreOf(score)]),
    );
    const ranks = SKILLS.map((skill) => [`system.skills.${skill}.rank`, this.placedIn(skill)]);
    return {
      ...(name && { name, "prototypeToken.name": name }),
      ...Object.fromEntries(scores),
      ...(setting("majorActions") && { ...Object.fromEntries(ranks), "system.ranksToPlace": this.ranksLater }),
    };
  }
}
