// A character's signature moves, and the roll that each stands for.
import type { Attempt } from "../../../data/card/attempt.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { attackOf, isSave } from "../../../data/card/verdict.ts";
import { DEED_KINDS, type Deed } from "../../../data/item/signature.ts";
import { WEAPON_KINDS } from "../../../data/item/weapon.ts";
import { maneuverOf, MANEUVERS } from "../../../data/maneuvers.ts";
import {
  among,
  isSignatureMove,
  isUsable,
  type Character,
  type SignatureMove,
  type Usable,
} from "../../../data/world.ts";
import { isOneOf } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { roomForMoves } from "../../../rules/signature-moves.ts";
import { setting } from "../../../settings.ts";
import type { RollConfig } from "../../roll/config.ts";
import { usesLeft } from "../../roll/costs.ts";
import { weaponsOf } from "../../roll/plan-use.ts";
import { newCard } from "../../roll/plan.ts";

export const areMovesOn = (): boolean => setting("signatureMoves") && setting("ruleOfCool");

/** Newest first, the retired ones too. */
export const movesOf = (actor: Character): SignatureMove[] =>
  among(actor.items, isSignatureMove).toSorted(
    (one, other) => (other._stats.createdTime ?? 0) - (one._stats.createdTime ?? 0),
  );

/** Those that nothing has replaced, as far as the character's level has room for them. */
export function keptMoves(actor: Character): SignatureMove[] {
  const all = movesOf(actor);
  const standing = all.filter(({ id }) => !all.some(({ system }) => system.signature.replaces === id));
  return standing.slice(0, roomForMoves(actor.system.level));
}

export const hasRoomForMove = (actor: Character): boolean => keptMoves(actor).length < roomForMoves(actor.system.level);

/** Those that can be used now. */
export const readyMoves = (actor: Character): SignatureMove[] =>
  areMovesOn() ? keptMoves(actor).filter((move) => usesLeft(move) !== 0) : [];

/** A soak and a fainting save count as saves of their attribute. */
export function deedOf(facts: CardData, attempt: Attempt): Deed {
  const { kind, attribute, stat, skills, opposition, cause } = attempt;
  const use = cause ? undefined : attackOf(facts, attempt).use;
  const plain = isSave(attempt) ? "save" : isOneOf(kind, DEED_KINDS) ? kind : "check";
  return {
    kind: use ? "use" : plain,
    attribute,
    against: kind === "contest" ? (opposition[0]?.key ?? "") : "",
    stat,
    skills: skills.map(({ key }) => key),
    used: { key: use?.key ?? "", name: use?.name ?? "", type: use?.type ?? "" },
  };
}

/** An item that is gone has a stand-in: another of its name, or for a weapon the best of its kind, or else bare hands. */
function thingFor(actor: Character, move: SignatureMove): Pick<RollConfig, "item" | "reach"> {
  const { used, skills } = move.system.signature.deed;
  const { key, name, type } = used;
  if (isOneOf(key, WEAPON_KINDS)) return { reach: key };
  const items = [...among(actor.items, isUsable), ...MANEUVERS.map((each) => maneuverOf(actor, each))];
  const item =
    items.find(({ id }) => id === key) ?? items.find((each) => each.name === name && each.system.usedAs === type);
  if (item) return { item };
  if (type !== "weapon") throw new Refusal("moveNeeds", { move: move.name, name });
  const reach = skills.includes("finesse") ? "ranged" : "melee";
  return { reach, item: weaponsOf(actor, newCard().rules).find(({ system }) => system.kind === reach) };
}

/** The roll that the move makes, still without its targets. */
export function rollOfMove(actor: Character, move: SignatureMove): RollConfig {
  const { kind, attribute, against, stat, skills } = move.system.signature.deed;
  return { actor, move, kind, ...(kind === "use" ? thingFor(actor, move) : { attribute, against, stat, skills }) };
}

/** The roll that using the item makes, which for any but a signature move is its own. */
export const rollOfItem = (actor: Character, item: Usable): RollConfig =>
  isSignatureMove(item) ? rollOfMove(actor, item) : { actor, kind: "use", item };
