// A referee who drops between writing an actor and writing its card leaves a change that no card knows of, and that
// nobody could undo. The next referee takes it back. If the intent is sent again, it then happens whole.
import { SYSTEM_ID } from "../../constants.ts";
import type { Applied } from "../../data/card/change.ts";
import { isCharacter } from "../../data/guards.ts";
import { allTasks, cardAt, idsOf } from "../../data/lookups.ts";
import { applyCounter, receiptKey, receiptsOf } from "../changes/apply-change.ts";
import { setCondition } from "../health/health.ts";
import { actorsInPlay } from "../party.ts";

/** What the card says of this receipt: null if nothing, and undefined if the card is gone. */
function recordOf(key = ""): Applied["changes"][number] | null | undefined {
  const card = cardAt(key.split("-")[0] ?? "");
  if (!card) return undefined;
  const records = card.system._source.applied.flatMap(({ slot, changes }) =>
    changes.filter((change) => receiptKey(card, slot, change) === key),
  );
  return records[0] ?? null;
}

export async function recover(): Promise<void> {
  const actors = actorsInPlay();
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const documents = [...actors, ...actors.flatMap(({ items }) => items.contents), ...tokens];
  for (const receipt of documents.flatMap(receiptsOf)) {
    const record = recordOf(receipt.key);
    if (record !== undefined) await applyCounter(receipt.key, receipt, record?.amount ?? 0, record ?? undefined);
  }
  for (const actor of actors.filter(isCharacter)) {
    const strays = actor.effects.filter((effect) => recordOf(effect.getFlag(SYSTEM_ID, "receipt")) === null);
    if (strays.length) await actor.deleteEmbeddedDocuments("ActiveEffect", idsOf(strays));
    if (actor.system.health.value === 0) await setCondition(actor, "down", () => true);
  }
  for (const task of allTasks()) {
    const contributions = task.system.contributions.filter(({ roll }) => recordOf(roll) !== null);
    if (contributions.length < task.system.contributions.length) await task.update({ system: { contributions } });
  }
}
