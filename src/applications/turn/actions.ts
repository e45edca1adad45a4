// What somebody can do with their turn, as the panel and a token's HUD list it.
import { iconPath } from "../../constants.ts";
import { isAttack } from "../../data/action.ts";
import { WEAPON_KINDS } from "../../data/item/weapon.ts";
import { maneuverOf, MANEUVERS } from "../../data/maneuvers.ts";
import {
  among,
  isGoods,
  isItem,
  isSignatureMove,
  isUsable,
  type Character,
  type SignatureMove,
  type Usable,
} from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { isReaction } from "../../play/features/reactions.ts";
import { readyMoves, rollOfMove } from "../../play/features/signature-moves/moves.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { usesLeft } from "../../play/roll/uses.ts";
import { weaponsFirst } from "../../play/roll/group-attack.ts";
import { orProblem } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { formulasOf } from "../sheets/formulas.ts";

export interface ReadyAction {
  /** Its item's id, or the kind of a strike. */
  key: string;
  name: string;
  img: string;
  group: "attack" | "other" | "maneuver";
  /** For `startRoll`, which also needs its `targets`. */
  config: RollConfig;
}

/** A rope or a passive ability is nothing to spend a turn on. */
function doesSomething(actor: Character, item: Usable): boolean {
  if (isItem(item, "weapon", "spell") || usesLeft(item) !== null) return true;
  const { acts, problem } = formulasOf({ actor, kind: "use", item });
  return Boolean(acts || problem);
}

const isAtHand = (item: Usable): boolean =>
  item.system.isInPlay &&
  !isReaction(item) &&
  !isSignatureMove(item) &&
  usesLeft(item) !== 0 &&
  !(isGoods(item) && item.system.quantity === 0);

const using = (actor: Character, item: Usable, group: ReadyAction["group"]): ReadyAction => ({
  key: item.id,
  name: item.name,
  img: item.img ?? "",
  group,
  config: { actor, kind: "use", item, castsOn: true },
});

/** A save is no action, and what cannot be planned yet, such as a contest without its opponent, is left to the sheet. */
function moveActions(actor: Character, move: SignatureMove): ReadyAction[] {
  const { config } = orProblem(() => ({ config: { ...rollOfMove(actor, move), castsOn: true } }));
  return !config || config.kind === "save" || formulasOf(config).problem
    ? []
    : [{ ...using(actor, move, "other"), config }];
}

const strikesOf = (actor: Character): ReadyAction[] =>
  WEAPON_KINDS.map((reach) => ({
    key: reach,
    name: t(`Action.${reach}`),
    img: iconPath("weapon"),
    group: "attack",
    config: { actor, kind: "use", reach },
  }));

/** Attacks come first, and weapons first among them. Whoever has no attack still has their fists. */
export function readyActions(actor: Character): ReadyAction[] {
  const items = among(actor.items, isUsable)
    .filter((item) => isAtHand(item) && doesSomething(actor, item))
    .toSorted(weaponsFirst);
  const attacks = items.filter((item) => isAttack(item.system.action));
  return [
    ...(attacks.length ? attacks.map((item) => using(actor, item, "attack")) : strikesOf(actor)),
    ...readyMoves(actor).flatMap((move) => moveActions(actor, move)),
    ...items.filter((item) => !attacks.includes(item)).map((item) => using(actor, item, "other")),
    ...(setting("maneuvers") ? MANEUVERS : []).map((key) => using(actor, maneuverOf(actor, key), "maneuver")),
  ];
}
