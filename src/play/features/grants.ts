// The items that an origin brings, at once or at a level, and taking them away again. The actor counts the goods that it
// has been handed and has not given back, so what was used or given away does not come a second time.
import { asCreateData } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { among, idsOf, isGoods, isItem, type AnyItem, type Character, type ItemOf } from "../../data/world.ts";
import { listed } from "../../i18n.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { saveChanges, writeAll } from "../core/writes.ts";

export interface Offer {
  /** Its place in the character's `advances`. */
  key: string;
  /** What comes with the origin itself is level 1's. */
  level: number;
  origin: ItemOf<"origin">;
  /** One of the items, and not all of them. */
  isChoice: boolean;
  items: AnyItem[];
}

/** A second click finds what the first has written. So does an unlinked token, which shows its actor's items. */
export const enqueueOnAdvances = <Result>(actor: Character, job: () => Promise<Result>): Promise<Result> =>
  enqueue(queueFor(actor.token?.baseActor ?? actor, "advances"), job);

export const grantedBy = ({ actor, id }: Item.Implementation): Item.Implementation[] =>
  actor?.items.filter((item) => item.getFlag(SYSTEM_ID, "grantedBy") === id) ?? [];

export const advanceOf = (item: Item.Implementation): string => item.getFlag(SYSTEM_ID, "advance") ?? "";

/** Those that have gone meanwhile are passed over. */
export async function deleteItems(actor: Character, wanted: string[]): Promise<void> {
  const ids = wanted.filter((id) => actor.items.has(id));
  await writeAll(ids, (all) => actor.deleteEmbeddedDocuments("Item", all));
}

/** The ids follow from the offer, so two seats that take it at once cannot both get it. */
const idFor = ({ level, origin, isChoice }: Offer, index: number): string =>
  `${origin.id?.slice(0, 9)}${origin.system.kind[0]}${String(level).padStart(2, "0")}${isChoice ? "C" : "G"}${String(index).padStart(3, "0")}`;

/** It does not name the origin, which has another id when it is added again. A choice is counted as one, whichever is taken. */
function countKeyFor({ level, origin, isChoice, items }: Offer, item: AnyItem, index: number): string {
  const repeats = items.slice(0, index).filter(({ id }) => id === item.id).length;
  return [level, origin.system.kind, (isChoice ? items.find(isGoods) : item)?.id, repeats].join("-");
}

const handedOut = (actor: Character, key: string): number => actor.getFlag(SYSTEM_ID, "goodsGranted")?.[key] ?? 0;

/** Armor that comes unasked does not take off what is worn. */
function itemData(actor: Character, offer: Offer, item: AnyItem, index: number): object[] {
  const [id, key] = [idFor(offer, index), countKeyFor(offer, item, index)];
  const total = isGoods(item) ? item.system.quantity : 1;
  const quantity = total - (isGoods(item) ? handedOut(actor, key) : 0);
  if (quantity <= 0 || idsOf(grantedBy(offer.origin)).includes(id)) return [];
  const slot = isItem(item, "armor") && item.system.slot;
  const isTaken =
    slot && actor.items.some((each) => isItem(each, "armor") && each.system.slot === slot && each.system.isWorn);
  const flags = {
    grantedBy: offer.origin.id,
    ...(offer.level > 1 && { advance: offer.key }),
    ...(isGoods(item) && { granted: { quantity, total, key } }),
  };
  const data: object = foundry.utils.mergeObject(game.items.fromCompendium(item, { clearFolder: true }), {
    // What was added to an earlier grant's stack has stayed in it.
    _id: actor.items.has(id) ? foundry.utils.randomID() : id,
    system: { ...(isGoods(item) && { quantity }), ...(isTaken && { worn: false }) },
    flags: { [SYSTEM_ID]: flags },
  });
  return [data];
}

/** Creates those of the offer's items that are due. `taken` is the one of a choice. */
export async function createGranted(actor: Character, offer: Offer, taken = offer.items): Promise<void> {
  const data = taken.flatMap((item, index) => itemData(actor, offer, item, index)).map(asCreateData);
  await writeAll(data, (all) => actor.createEmbeddedDocuments("Item", all, { keepId: true }));
}

/** Each item says what its actor's records should be, so writing them again changes nothing. */
async function saveRecords(actor: Character, counts: [string, number][], advances = {}): Promise<void> {
  const goodsGranted = Object.fromEntries(counts.filter(([key, count]) => handedOut(actor, key) !== count));
  if (Object.keys({ ...goodsGranted, ...advances }).length)
    await saveChanges(actor, { system: { advances }, flags: { [SYSTEM_ID]: { goodsGranted } } });
}

/** How many of each of these goods have been handed out, once `returned` of them are back. */
const countsOf = (items: Item.Implementation[], returned = (_item: Item.Implementation) => 0): [string, number][] =>
  items.flatMap((item): [string, number][] => {
    const { key, total } = item.getFlag(SYSTEM_ID, "granted") ?? {};
    return key && total ? [[key, total - returned(item)]] : [];
  });

/** Notes that these granted items have come. They are written first, so a reload may have left them without this. */
export function recordGranted(actor: Character, items: Item.Implementation[], advances = {}): Promise<void> {
  const unnoted = items.filter((item) => advanceOf(item) && !actor.system.advances[advanceOf(item)]);
  const names = [...Map.groupBy(unnoted, advanceOf)].map(([key, all]) => [key, listed(all.map(({ name }) => name))]);
  const counts = countsOf(items).filter(([key, count]) => count > handedOut(actor, key));
  return saveRecords(actor, counts, { ...Object.fromEntries(names), ...advances });
}

/** How many of a granted stack are the grant's. Any more have been added since. */
const grantedLeftIn = (item: Item.Implementation): number =>
  isGoods(item) ? Math.min(item.system.quantity, item.getFlag(SYSTEM_ID, "granted")?.quantity ?? Infinity) : 0;

/** Takes granted items away. What has been added to a stack stays, as ordinary goods. */
export async function withdraw(actor: Character, granted: Item.Implementation[]): Promise<void> {
  await saveRecords(actor, countsOf(granted, grantedLeftIn));
  const flags = { [SYSTEM_ID]: { grantedBy: "", advance: "", granted: null } };
  const staying = among(granted, isGoods).filter((stack) => stack.system.quantity > grantedLeftIn(stack));
  for (const stack of staying) {
    const amounts = { quantity: -grantedLeftIn(stack) };
    await saveChanges(stack, { system: { quantity: stack.system.quantity + amounts.quantity }, flags }, { amounts });
  }
  await deleteItems(
    actor,
    idsOf(granted).filter((id) => !idsOf(staying).includes(id)),
  );
}
