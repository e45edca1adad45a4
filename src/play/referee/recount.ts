// A card notes what its change really did. When an earlier change is undone or corrected, the history counts it anew.
import type { HistoryStep } from "../../data/actor/history.ts";
import { appliedTo, cardIdIn, slotIn } from "../../data/card/change.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isCharacter } from "../../data/guards.ts";
import { cardAt } from "../../data/lookups.ts";
import type { Card, Character } from "../../data/types.ts";
import type { Moved } from "../../rules/history.ts";
import { faintingAt } from "../../rules/index.ts";
import { queueForCard } from "../core/queues.ts";
import { updateOptionsOf } from "../core/update-options.ts";
import { stepsOf } from "../history/history.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { commit } from "./commit.ts";
import { asReferee } from "./referee.ts";

const noteOf = (facts: CardData, { key, what }: HistoryStep): Moved | undefined =>
  appliedTo(facts, slotIn(key))?.changes.find((change) => change.what === what);

function isOutdated(facts: CardData, step: HistoryStep): boolean {
  const note = noteOf(facts, step);
  if (!note) return false;
  // What a card undoes itself has its stamp.
  if (step.undone) return !step.stamp;
  return note.actual !== step.actual || (step.what === "pain" && faintingAt(note) !== faintingAt(step));
}

/** The card's fainting save then follows, as it does any change of its facts. */
async function correctNotes(card: Card, actor: Character): Promise<void> {
  const facts = card.system.draft();
  const steps = stepsOf(actor).filter((step) => cardIdIn(step.key) === card.id && isOutdated(facts, step));
  for (const step of steps) {
    if (step.undone) Object.assign(appliedTo(facts, slotIn(step.key)) ?? {}, { undone: true, changes: [] });
    else Object.assign(noteOf(facts, step) ?? {}, { before: step.before, actual: step.actual });
  }
  if (steps.length) await commit(card, new CardRoller(facts));
}

export function registerRecount(): void {
  Hooks.on("updateActor", (actor, _changed, options) => {
    if (!game.user.isGM || !updateOptionsOf(options).amends || !isCharacter(actor)) return;
    // Every card's turn is waited for, as one may be in the middle of noting its change.
    const cards = new Set(stepsOf(actor).flatMap(({ key }) => cardAt(cardIdIn(key)) ?? []));
    for (const card of cards) void asReferee(() => correctNotes(card, actor), queueForCard(card.id));
  });
}
