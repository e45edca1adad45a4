// Brings the world into line with one of a card's pending changes. Apply, undo and "put it right" are all this one step,
// and running it twice changes nothing: each changed document keeps a record, and the card is written last.
import { offeredConditions, offeredTracks } from "../../config.ts";
import {
  appliedTo,
  causeOf,
  recordKey,
  type Applied,
  type Change,
  type PendingChange,
} from "../../data/card/change.ts";
import { scaled } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { characterAt, inWorld } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { Refusal } from "../../refusal.ts";
import type { Moved } from "../../rules/history.ts";
import { sideBySide } from "../core/writes.ts";
import { changeCharacter, isInHistory } from "./characters.ts";
import { stepsOf } from "./history.ts";
import { changeCounter, lacksReceipt } from "./receipts.ts";
import { recoverCard } from "./unfinished.ts";

/** A change that a slot has made or should make, and whether it should now stand. */
export interface ChangeWrite extends Change {
  undone: boolean;
}

/** The slot that asks for some writes. */
export interface SlotOfCard {
  card: Card;
  facts: CardData;
  slot: string;
  /** The data behind an `effects` change. */
  effects?: object[];
  /** It corrects what was applied, or takes back an unfinished write. So a change that stands again keeps its place. */
  inPlace?: boolean;
}

const isSame = (one: Change, other: Change): boolean => one.uuid === other.uuid && one.what === other.what;

/** Writes the changes, each document's in one update. Resolves to what they did, leaving out those whose document is gone. */
export async function writeChanges(origin: SlotOfCard, writes: ChangeWrite[]): Promise<(ChangeWrite & Moved)[]> {
  const made: (ChangeWrite & Moved)[] = [];
  for (const uuid of new Set(writes.map((write) => write.uuid))) {
    const own = writes.filter((write) => write.uuid === uuid);
    const actor = characterAt(uuid);
    try {
      if (actor) made.push(...(await changeCharacter(actor, origin, own.filter(isInHistory))));
      for (const write of own.filter((each) => !isInHistory(each))) made.push(...(await changeCounter(origin, write)));
    } catch (error) {
      if (inWorld(uuid)) throw error;
    }
  }
  return made;
}

function isDeleted({ uuid, what, detail }: Change): boolean {
  const offered = what === "track" ? offeredTracks() : what === "condition" ? offeredConditions() : undefined;
  return !inWorld(uuid) || offered?.includes(detail) === false;
}

/** Whether all that it would change has been deleted, from the world or from the campaign. */
export const isGone = ({ changes }: PendingChange): boolean => changes.length > 0 && changes.every(isDeleted);

/** Whether the documents no longer hold the record of what this slot has applied. */
export function isTooOld(card: Card, facts: CardData, slot: string): boolean {
  return (appliedTo(facts, slot)?.changes ?? []).some((change) => {
    const key = recordKey(causeOf(card, slot), change.what);
    if (!isInHistory(change)) return lacksReceipt(change, key);
    // A condition or an effect carries its own record.
    const actor = (change.what === "health" || change.what === "pain") && characterAt(change.uuid);
    return actor && !stepsOf(actor).some((step) => step.key === key);
  });
}

/** A null scale undoes. If a write fails, the slot's other writes are taken back. */
export async function applyChange(
  card: Card,
  facts: CardData,
  pending: PendingChange,
  scale: Applied["scale"] | null,
): Promise<void> {
  const { slot, effects } = pending;
  if (isTooOld(card, facts, slot)) throw new Refusal("tooOld");
  const noted = appliedTo(facts, slot);
  const wanted = scale ? scaled(pending, scale) : [];
  const dropped = (noted?.changes ?? []).filter((old) => !wanted.some((each) => isSame(each, old)));
  const writes = [
    ...dropped.map((each) => ({ ...each, undone: true })),
    ...wanted.map((each) => ({ ...each, undone: false })),
  ];
  const origin = { card, facts, slot, effects, inPlace: noted !== undefined };
  const made = await writeChanges(origin, writes).catch(async (error: unknown) => {
    await recoverCard(card, slot);
    throw error;
  });
  // Whom it was meant for is gone, so it is skipped.
  if (wanted.length && !made.length && !noted && !pending.follows) return;
  const changes = wanted.map((each) => {
    const { actual = 0, before = 0 } = made.find((write) => isSame(write, each)) ?? {};
    return { ...each, actual, before };
  });
  const others = facts.applied.filter((applied) => applied.slot !== slot);
  facts.applied = [...others, { slot, scale: scale ?? "full", undone: !scale, changes }];
}

/** Applies several side by side. One that is refused holds up no other, so its refusal is returned, not thrown. */
export async function applyChanges(
  card: Card,
  facts: CardData,
  pendings: PendingChange[],
  scaleFor: (pending: PendingChange) => Applied["scale"] | null,
): Promise<Refusal | undefined> {
  const jobs = pendings.map(async (pending) => applyChange(card, facts, pending, scaleFor(pending)));
  return (await sideBySide(jobs)).refusal;
}
