// The items on an actor's sheet, each with its roll and damage as they will be rolled.
import { isAttack } from "../../data/action.ts";
import { extentText, MELEE_PACES } from "../../data/extent.ts";
import { WEAPON_KINDS } from "../../data/item/weapon.ts";
import {
  among,
  isGoods,
  isItem,
  isSignatureMove,
  isSystemItem,
  isUsable,
  type AnyItem,
  type Character,
  type ItemType,
  type SignatureMove,
  type Usable,
} from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { isReaction } from "../../play/features/reactions.ts";
import { areMovesOn, keptMoves, movesOf, readyMoves, rollOfMove } from "../../play/features/signature-moves/moves.ts";
import { castingOf } from "../../play/roll/casting.ts";
import { extentOf } from "../../play/roll/plan-use.ts";
import { mayRecharge } from "../../play/roll/uses.ts";
import { orProblem } from "../../refusal.ts";
import { enrich } from "../../rich-text.ts";
import { birthText, deedText, optionText } from "../signature-words.ts";
import { actionNotes, usesNote } from "./action-words.ts";
import { formulasOf } from "./formulas.ts";
import { listedItemTypes, viewOf } from "./item-types.ts";

const stackNote = (item: AnyItem): string =>
  isGoods(item) && item.system.quantity !== 1 ? `× ${item.system.quantity}` : "";

const bySort = (one: AnyItem, other: AnyItem): number => one.sort - other.sort;

function rowOf(actor: Character, item: AnyItem): object {
  const rolled = isUsable(item) && item.system.isInPlay ? formulasOf({ actor, kind: "use", item }) : undefined;
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    ...rolled,
    usable: rolled && (!isItem(item, "gear") || rolled.acts || item.system.consumed),
    note: [
      stackNote(item),
      viewOf(item.type).note(item, actor),
      isUsable(item) && extentText(extentOf(item), isItem(item, "weapon") ? MELEE_PACES : null),
      ...actionNotes(item),
    ]
      .filter(Boolean)
      .join(" · "),
    armor: isItem(item, "armor") && { worn: item.system.isWorn },
    mayGive: isGoods(item) && actor.isOwner && !actor.pack,
    mayRecharge: mayRecharge(item),
    casting: castingOf(actor)?.item === item.id,
  };
}

/** A contest has no formula until it has an opponent. */
function moveRowOf(actor: Character, move: SignatureMove): object {
  const [{ id, name, img }, { signature }, usable] = [move, move.system, keptMoves(actor).includes(move)];
  const hasFormulas = usable && signature.deed.kind !== "contest";
  const brief = usable ? usesNote(move) : t("Signature.retired");
  return {
    id,
    name,
    img,
    ...(hasFormulas && orProblem(() => formulasOf(rollOfMove(actor, move)))),
    usable,
    brief,
    note: [brief, deedText(signature), optionText(signature)].join(" · "),
    birth: birthText(signature),
  };
}

const moveRowsOf = (actor: Character): object[] =>
  areMovesOn() ? movesOf(actor).map((move) => moveRowOf(actor, move)) : [];

function moveSections(actor: Character): object[] {
  const rows = moveRowsOf(actor);
  return rows.length ? [{ type: "signature", label: t("Option.signatureMoves.name"), rows }] : [];
}

const itemsOf = (actor: Character, type: ItemType): AnyItem[] =>
  among(actor.items, isSystemItem)
    .filter((item) => item.type === type && !isSignatureMove(item))
    .toSorted(bySort);

const strikesOf = (actor: Character): object[] =>
  WEAPON_KINDS.map((reach) => ({ reach, name: t(`Action.${reach}`), ...formulasOf({ actor, kind: "use", reach }) }));

function sections(actor: Character, types: ItemType[]): object[] {
  return types.map((type) => ({
    type,
    label: t(`Items.${type}`),
    typeLabel: game.i18n.localize(`TYPES.Item.${type}`),
    create: t("Button.create", { type: game.i18n.localize(`TYPES.Item.${type}`) }),
    rows: itemsOf(actor, type).map((item) => rowOf(actor, item)),
    strikes: type === "weapon" && strikesOf(actor),
  }));
}

/** All that an actor's sheet lists, as one list. */
export function attacksFirst(actor: Character): object[] {
  const place = (item: AnyItem): number => (isUsable(item) && isAttack(item.system.action) ? 0 : 1);
  const items = listedItemTypes().flatMap((type) => itemsOf(actor, type));
  const rows = items.toSorted((one, other) => place(one) - place(other)).map((item) => rowOf(actor, item));
  return [...rows, ...moveRowsOf(actor)];
}

const READY_ITEMS = 4;

/** The first few attacks and spells, in the character's own order, and the signature moves. Whoever has none still has their fists. */
export function readyView(actor: Character): object {
  const isReady = (item: Usable): boolean =>
    item.system.isInPlay &&
    (isItem(item, "weapon", "spell") || (isItem(item, "ability") && isAttack(item.system.action))) &&
    !isReaction(item);
  const items = among(actor.items, isUsable).filter(isReady).toSorted(bySort).slice(0, READY_ITEMS);
  return {
    heading: t(items.some((item) => isItem(item, "spell")) ? "Sheet.attacksAndSpells" : "Sheet.attacks"),
    // A tile has room for the uses that are left, and the rest of its note is a tooltip.
    rows: [
      ...items.map((item) => ({ ...rowOf(actor, item), brief: viewOf(item.type).note(item, actor) })),
      ...readyMoves(actor).map((move) => moveRowOf(actor, move)),
    ],
    strikes: !items.length && strikesOf(actor),
  };
}

/** By id. Only the rows that are open are enriched, however many items there are. */
export async function descriptionsOf(items: Item.Implementation[]): Promise<object> {
  const entry = async (item: AnyItem): Promise<[string, object]> => [
    item.id ?? "",
    { html: await enrich(item.system.description, item) },
  ];
  return Object.fromEntries(await Promise.all(among(items, isSystemItem).map(entry)));
}

export function itemsView(actor: Character): object {
  return { sections: [...moveSections(actor), ...sections(actor, listedItemTypes())] };
}
