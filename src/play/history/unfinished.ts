// A card is written after the documents that it changes. If that write is refused, or the referee drops first, they hold
// a change that the card knows nothing of. It is taken back; if the intent is sent again, it then happens whole.
import { appliedTo, cardIdIn, slotIn, stampOf, type Change } from "../../data/card/change.ts";
import { pendingChangesOf } from "../../data/card/pending-changes.ts";
import { allTasks, cardAt, charactersAmong, everyActor, everyToken } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { writeChanges, type ChangeWrite } from "./apply-change.ts";
import { stepsOf } from "./history.ts";
import { receiptsOf } from "./receipts.ts";

/** What a document has recorded of a card's change, and when that card had last been written. */
type Mark = Change & { key: string; undone?: boolean; stamp?: number };

function everyMark(): Mark[] {
  const actors = everyActor();
  const documents = [...actors, ...actors.flatMap(({ items }) => items.contents), ...everyToken(), ...allTasks()];
  const entries = charactersAmong(actors).flatMap((actor) =>
    stepsOf(actor).map((step) => ({ ...step, uuid: actor.uuid })),
  );
  return [...entries, ...documents.flatMap(receiptsOf)];
}

const slotOf = ({ key }: Mark): string => slotIn(key);

/** The write that brings a mark back to what its card has noted, if they differ. */
function writesBack(card: Card, mark: Mark): ChangeWrite[] {
  const { uuid, what, amount, detail, undone = false } = mark;
  const noted = appliedTo(card.system, slotOf(mark))?.changes.find((each) => each.uuid === uuid && each.what === what);
  if (noted ? !undone && noted.amount === amount : undone) return [];
  return [{ uuid, what, detail, amount: noted?.amount ?? amount, undone: !noted }];
}

async function takeBack(card: Card, marks: Mark[]): Promise<void> {
  const facts = card.system;
  // Once the card has been written again, a difference is no longer the referee's unfinished work.
  const open = marks.filter(({ key, stamp }) => cardIdIn(key) === card.id && stamp === stampOf(card));
  const restore = async (slot: string): Promise<unknown> => {
    const writes = open.filter((mark) => slotOf(mark) === slot).flatMap((mark) => writesBack(card, mark));
    const effects = writes.length ? pendingChangesOf(facts).find((each) => each.slot === slot)?.effects : [];
    return notifyOnRefusal(() => writeChanges({ card, facts, slot, effects, inPlace: true }, writes));
  };
  await Promise.all([...new Set(open.map(slotOf))].map(restore));
}

/** Takes back what the card, or this slot of it, has changed and not noted. */
export function recoverCard(card: Card, slot?: string): Promise<void> {
  return takeBack(
    card,
    everyMark().filter((mark) => slot === undefined || slotOf(mark) === slot),
  );
}

export async function recoverCards(): Promise<void> {
  const marks = everyMark().filter(({ stamp }) => stamp);
  const cards = new Set(marks.flatMap(({ key }) => cardAt(cardIdIn(key)) ?? []));
  await Promise.all([...cards].map((card) => takeBack(card, marks)));
}
