// A card notes what its changes really did. When an earlier entry is undone or corrected, the history counts them anew,
// and the referee corrects the notes. A fainting save is held to its pain as that now stands, and keeps its dice.
import { appliedTo, leftBy } from "../../data/card/change.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { mainAttempt } from "../../data/card/verdict.ts";
import { entryKey, type Keeper, type Step } from "../../data/history/entry.ts";
import { hasOwnHistory } from "../../data/history/history.ts";
import { among, cardAt, isCharacter, type Card, type Character } from "../../data/world.ts";
import { queueForCard } from "../core/queues.ts";
import { updateOptionsOf } from "../core/update-options.ts";
import { isUndoneOn, noteOf, takeBack } from "../history/apply-change.ts";
import { stepsOf } from "../history/read.ts";
import { holdToPain } from "../roll/attempts.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { commit } from "./commit.ts";
import { asReferee } from "./referee.ts";

function correctNote(facts: CardData, step: Step): void {
  const applied = appliedTo(facts, step.cause.slot);
  const note = applied?.changes.find(({ kind }) => step.key === entryKey(step.cause, kind));
  if (!applied || !note) return;
  // What a card undoes itself has its stamp.
  if (step.undone && !step.stamp) Object.assign(applied, { undone: true, changes: [] });
  // A note that would read the same is left alone, which spares its card a write.
  else if (
    !step.undone &&
    (note.actual !== step.actual || step.calls || note.callsForSave || leftBy(note) !== leftBy(step))
  )
    Object.assign(note, noteOf(step));
}

/** Typed pain has a card of its own for its save. */
function correctSave(facts: CardData, { calls, before, actual }: Step): void {
  const attempt = mainAttempt(facts);
  if (attempt?.kind === "faint" && calls) holdToPain(attempt, before + actual);
}

async function recount(card: Card, actor: Character): Promise<void> {
  const facts = card.system.copyOfFacts();
  const before = JSON.stringify(facts);
  for (const step of stepsOf(actor)) {
    if (step.cause.id === card.id) correctNote(facts, step);
    if (step.save?.id === card.id) correctSave(facts, step);
  }
  if (JSON.stringify(facts) !== before) await commit(card, new CardRoller(facts));
}

/** Every card's queue is waited for, as one may be in the middle of noting its change. */
function recountCards(actor: Character, steps: Step[]): void {
  for (const card of new Set(steps.flatMap(({ cause, save }) => cardAt((save ?? cause).id) ?? [])))
    void asReferee(() => recount(card, actor), queueForCard(card.id));
}

/** For a new referee: pain may have been undone while there was none, and a fainting save follows it. */
export function recountSaves(keepers: Keeper[]): void {
  for (const actor of among(keepers.filter(hasOwnHistory), isCharacter))
    recountCards(
      actor,
      stepsOf(actor).filter(({ save }) => save),
    );
}

export function registerRecount(): void {
  Hooks.on("updateToken", ({ actor }, changed) => {
    const isUndone = ({ cause }: Step): boolean => isUndoneOn(cardAt(cause.id), cause.slot);
    if (actor && "actorLink" in changed) void asReferee(() => takeBack(actor, isUndone));
  });
  Hooks.on("updateActor", (actor, _changed, options) => {
    if (game.user.isGM && updateOptionsOf(options).amends && isCharacter(actor)) recountCards(actor, stepsOf(actor));
  });
}
