// What the reader of each other game's format makes of a stat block, before it has a role or a level.
import type { CONDITIONS } from "../conditions.ts";
import type { Shape } from "../map/areas.ts";
import type { Attribute } from "../names.ts";
import type { Trait } from "../tags.ts";
import type { Line } from "./text.ts";

export type Condition = keyof typeof CONDITIONS;

/** An attack, or anything else that a creature does to its foes. */
export interface Move {
  name: string;
  text: string;
  /** A `power` makes no attack roll, and a `charge` comes on top of one. */
  kind: "melee" | "ranged" | "power" | "charge";
  /** Its mean damage in its own game, which counts only against the creature's other moves. */
  weight: number;
  tags: string[];
  paces?: number;
  shape?: { kind: Shape; size: number };
  /** `dc` is fifth edition's. */
  save?: { attribute: Attribute; dc?: number };
  halves?: boolean;
  condition?: Condition;
  /** The conditions that it leaves besides its first. */
  further: Condition[];
  until?: "nextTurn" | "save";
  uses?: { max: number; per: "fight" | "rest" };
}

/** A place where the text did not say, or said what this game has no rule for. The preview tells each. */
export interface Guess {
  kind:
    | "noName"
    | "noAttack"
    | "noDamage"
    | "mundane"
    | "condition"
    | "passive"
    | "critical"
    | "several"
    | "columns"
    | "usual"
    | "hitDice"
    | "noChallenge";
  /** The words that it is about. */
  words?: string;
}

export interface StatBlock {
  /** How strong it is, by its own game's yardstick. */
  measure: { kind: "challenge" | "hitDice" | "health"; value: number };
  /** It is meant to face a party alone. */
  isGreat?: boolean;
  scores: Partial<Record<Attribute, number>>;
  /** Its token's side, in spaces. */
  size?: number;
  /** In paces. */
  speed?: number;
  traits: Record<Trait, string[]>;
  moves: Move[];
  regenerates?: { unless: Condition };
  guesses: Guess[];
  /** The passages that gave nothing. */
  unread: string[];
  /** What tells it from the other columns of its table. */
  variant?: string;
}

/** The text of one creature, from its first statistic to the next creature's name. */
export interface Passage {
  /** With a space for each line break, which may fall anywhere. */
  text: string;
  /** The same with its line breaks, so an index holds in both. */
  broken: string;
  lines: Line[];
  /** The line before the statistics. */
  above?: Line;
}

export interface Format {
  key: "cairn" | "oldSchool" | "basicFantasy" | "fifthEdition";
  /** Matches where a block's statistics start. Every repeat in it is bounded, so that time stays linear. */
  start: RegExp;
  /** Whether what `start` matched is a stat block after all. */
  accepts?(found: string, after: string, place: { startsLine: boolean; endsLine: boolean }): boolean;
  /** Whether the line above these, a block's first lines, holds the heads of its columns. */
  hasColumns?(lines: Line[]): boolean;
  read(passage: Passage): StatBlock[];
}

/** More than this is no creature's repertoire, and stays in its notes. */
const MAX_MOVES = 30;

export const newBlock = (kind: StatBlock["measure"]["kind"], value: number): StatBlock => ({
  measure: { kind, value },
  scores: {},
  traits: { resists: [], weakTo: [], immuneTo: [] },
  moves: [],
  guesses: [],
  unread: [],
});

export function addMove(block: StatBlock, move: Move): void {
  if (block.moves.length < MAX_MOVES) block.moves.push(move);
  else block.unread.push(move.text);
}
