// From another game's stat block to a creature of this one. The role gives the numbers, and the block gives the tricks.
import { meanDamage } from "../damage.ts";
import { ATTRIBUTES, RANGES } from "../names.ts";
import { roleNumbers, type Role } from "../roles.ts";
import { joinTraits } from "../tags.ts";
import { within } from "../typed.ts";
import type { Condition, Guess, Move, StatBlock } from "./block.ts";

export interface Rank {
  role: Role;
  level: number;
}

function usualRank({ kind, value }: StatBlock["measure"]): Rank {
  if (kind === "challenge") {
    if (value < 0.5) return { role: "minion", level: value ? 1 : 0 };
    if (value < 2) return { role: "standard", level: 2 * value };
    return value < 10 ? { role: "elite", level: value + 1 } : { role: "boss", level: value };
  }
  // Cairn's health, with its armor, runs from 2 to about 20.
  const dice = kind === "health" ? Math.floor(value / 2) - 1 : value;
  if (dice < 1) return { role: "minion", level: 1 };
  return { role: dice < 4 ? "standard" : dice < 9 ? "elite" : "boss", level: dice };
}

export function rankOf({ measure, isGreat }: StatBlock): Rank {
  const { role, level } = usualRank(measure);
  return { role: isGreat ? "boss" : role, level: within(Math.round(level), RANGES.level) };
}

interface ConvertedItem {
  name: string;
  type: "weapon" | "ability";
  /** Plain text. */
  text: string;
  system: Record<string, unknown>;
  /** Further conditions, which its effects are to give. */
  further: Condition[];
}

interface Converted {
  system: Record<string, unknown>;
  /** It lacks a plain attack only if `guesses` says so. */
  items: ConvertedItem[];
  guesses: Guess[];
}

const isRolled = ({ kind }: Move): boolean => kind === "melee" || kind === "ranged";

/** A breath, a gaze or a touch that neither hurts nor leaves anything, as far as could be read. */
const isBlank = ({ weight, condition }: Move): boolean => !weight && !condition;

/** The heaviest attack deals the role's damage, and the others their share of it. */
function damageOf(move: Move, heaviest: number, mean: number): string {
  if (move.kind === "charge") return move.weight ? `${Math.ceil(mean / 2)}` : "";
  const most = move.uses && !move.shape ? 1.5 : 1;
  const share = move.weight ? Math.min(move.weight / heaviest, most) : 1;
  const less = Math.min(Math.max(1, Math.round(mean * (1 - share))), mean - 1);
  if (share === 1) return "";
  return `${share > 1 ? Math.round(mean * (share - 1)) : -less}`;
}

/** A DC that is usual for the challenge is DL 0, rising. */
function saveOf({ save, halves, condition, kind, weight }: Move, { value }: StatBlock["measure"]): object {
  if (!save || (kind !== "power" && !condition)) return {};
  const difficulty = save.dc ? within(Math.round(save.dc - 11 - value / 2), { min: -3, max: 3 }) : 0;
  const onSuccess = kind !== "power" ? "rider" : halves && weight ? "half" : "negate";
  // Adding 0 turns -0 into 0.
  return { save: { attribute: save.attribute, difficulty: difficulty + 0, rising: true, onSuccess } };
}

function riderOf({ condition, until }: Move): object {
  const usual = condition === "prone" || condition === "exposed" ? "nextTurn" : "save";
  return condition ? { condition, conditionUntil: until ?? usual } : {};
}

function extentOf({ shape, paces }: Move): object {
  const catches = shape?.kind === "aura" ? "foes" : "all";
  const area = shape && { shape: { ...shape, catches }, targets: shape.size > 1 ? 3 : 2 };
  return { paces: shape && shape.kind !== "burst" ? null : (paces ?? null), ...area };
}

/** What the text leaves out of a move that it only names. */
function filledIn(move: Move): Move {
  if (move.kind === "charge") return { ...move, uses: move.uses ?? { max: 1, per: "fight" } };
  if (move.kind !== "power") return move;
  const isBreath = /\bbreath\b/i.test(move.name);
  const shape = move.shape ?? (isBreath ? { kind: "cone", size: 6 } : undefined);
  const save = move.save ?? { attribute: move.weight || isBlank(move) ? "dex" : "knw" };
  // No attack roll holds an area back, so its uses do.
  const uses = move.uses ?? (shape && { max: 1, per: "fight" });
  return { ...move, shape, save, uses, halves: move.halves ?? !move.save };
}

const shownOf = ({ save, shape, uses }: Move): unknown[] => [save, shape, uses];

function itemOf(move: Move, block: StatBlock, damage: string): ConvertedItem {
  const { name, text, kind, uses, further } = move;
  const hurts = move.weight > 0 || isBlank(move);
  const shared = {
    ...(hurts && { damage, tags: [...new Set(move.tags)] }),
    ...saveOf({ ...move, weight: Number(hurts) }, block.measure),
    ...riderOf(move),
    ...extentOf(move),
  };
  if (isRolled(move) && hurts && !uses) return { name, text, further, type: "weapon", system: { kind, ...shared } };
  const roll =
    kind === "charge" ? { withWeapon: true } : { withRole: hurts, ...(isRolled(move) && { roll: "attack" }) };
  return { name, text, further, type: "ability", system: { ...roll, ...shared, ...(uses && { uses }) } };
}

export function convert(block: StatBlock, { role, level }: Rank): Converted {
  const moves = block.moves.map(filledIn);
  const weights = (some: Move[]): number[] => some.map(({ weight }) => weight);
  const everyRound = moves.filter((move) => isRolled(move) && !move.uses);
  const heaviest = Math.max(0, ...weights(everyRound)) || Math.max(1, ...weights(moves));
  const mean = Math.round(meanDamage(roleNumbers(role, level).damage));
  const items = moves.map((move) => itemOf(move, block, damageOf(move, heaviest, mean)));
  const scores = ATTRIBUTES.flatMap((key) => {
    const score = block.scores[key];
    return score === undefined ? [] : [[key, { score: within(score, RANGES.score) }]];
  });
  const traits = joinTraits(block.traits);
  const guesses: Guess[] = [
    ...(items.some(({ type }) => type === "weapon") ? [] : [{ kind: "noAttack" } as const]),
    ...moves.filter(isBlank).map(({ name }): Guess => ({ kind: "noDamage", words: name })),
    ...moves.filter(({ further }) => further.length).map(({ name }): Guess => ({ kind: "several", words: name })),
    ...block.moves
      .filter((move) => JSON.stringify(shownOf(move)) !== JSON.stringify(shownOf(filledIn(move))))
      .map(({ name }): Guess => ({ kind: "usual", words: name })),
    ...block.guesses,
  ];
  return {
    system: {
      role,
      level,
      attributes: Object.fromEntries(scores),
      ...(block.speed !== undefined && { speed: block.speed }),
      ...traits,
      resists: traits.resists.filter((tag) => !traits.immuneTo.includes(tag)),
    },
    items,
    guesses: [...new Map(guesses.map((guess) => [JSON.stringify(guess), guess])).values()],
  };
}
