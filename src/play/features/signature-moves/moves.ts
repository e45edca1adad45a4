// A character's signature moves, and the roll that each stands for.
import type { Attempt } from "../../../data/card/attempt.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { attackOf, isSave } from "../../../data/card/verdict.ts";
import { DEED_KINDS, type Deed } from "../../../data/item/signature.ts";
import { WEAPON_KINDS } from "../../../data/item/weapon.ts";
import { maneuverOf, MANEUVERS } from "../../../data/maneuvers.ts";
import {
  among,
  characterAt,
  isItem,
  isSignatureMove,
  isUsable,
  typeOf,
  type Character,
  type SignatureMove,
  type Usable,
} from "../../../data/world.ts";
import { isOneOf } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { roomForMoves } from "../../../rules/signature-moves.ts";
import { setting } from "../../../settings.ts";
import type { RollConfig } from "../../roll/config.ts";
import { usesLeft } from "../../roll/uses.ts";
import { weaponsOf } from "../../roll/plan-use.ts";
import { newCard } from "../../roll/plan.ts";

export const areMovesOn = (): boolean => setting("signatureMoves") && setting("ruleOfCool");

/** Newest first, the retired ones too. */
export const movesOf = (actor: Character): SignatureMove[] =>
  among(actor.items, isSignatureMove).toSorted(
    (one, other) => other.system.signature.order - one.system.signature.order,
  );

/** A creature has none, but a move may be dragged to one. */
const roomOf = (actor: Character): number => (typeOf(actor) === "character" ? roomForMoves(actor.system.level) : 0);

/** Those that nothing has replaced, as far as the character's level has room for them. */
export function keptMoves(actor: Character): SignatureMove[] {
  const all = movesOf(actor);
  const replaced = all.flatMap(({ system }) => system.signature.replaces);
  return all.filter(({ id }) => !replaced.includes(id)).slice(0, roomOf(actor));
}

export const hasRoomForMove = (actor: Character): boolean => keptMoves(actor).length < roomOf(actor);

/** Those that can be used now. */
export const readyMoves = (actor: Character): SignatureMove[] =>
  areMovesOn() ? keptMoves(actor).filter((move) => usesLeft(move) !== 0) : [];

/** A soak and a fainting save count as saves of their attribute. */
export function deedOf(facts: CardData, attempt: Attempt): Deed {
  const { kind, attribute, stat, skills, cause, actor } = attempt;
  const use = cause ? undefined : attackOf(facts, attempt).use;
  const item = use && characterAt(actor.uuid)?.items.get(use.key);
  const plain = isSave(attempt) ? "save" : isOneOf(kind, DEED_KINDS) ? kind : "check";
  return {
    kind: use ? "use" : plain,
    attribute,
    against: (kind === "contest" && facts.contest?.against) || "",
    stat,
    skills: skills.map(({ key }) => key),
    used: { key: use?.key ?? "", name: use?.name ?? "", type: use?.type ?? "" },
    reach: isItem(item, "weapon") ? item.system.kind : "melee",
  };
}

/** An empty stack of gear is still the thing that the move needs, and says that none is left. */
const isAtHand = (item: Usable): boolean =>
  !isSignatureMove(item) && !(isItem(item, "weapon") && item.system.quantity === 0);

/** An item that is gone has a stand-in: another of its name, or for a weapon the best of its kind, or else bare hands. */
function thingFor(actor: Character, move: SignatureMove): Pick<RollConfig, "item" | "reach"> {
  const { used, reach } = move.system.signature.deed;
  const { key, name, type } = used;
  if (isOneOf(key, WEAPON_KINDS)) return { reach: key };
  const items =
    type === "maneuver"
      ? MANEUVERS.map((each) => maneuverOf(actor, each))
      : among(actor.items, isUsable).filter(isAtHand);
  const item =
    items.find(({ id }) => id === key) ?? items.find((each) => each.name === name && each.system.usedAs === type);
  if (item) return { item };
  if (type !== "weapon") throw new Refusal("moveNeeds", { move: move.name, name });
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
