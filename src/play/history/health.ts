// What follows from a change in health or pain, however it came about.
import { isUnrecorded, type HistoryStep } from "../../data/actor/history.ts";
import { isCharacter } from "../../data/guards.ts";
import { characterAt, charactersAmong, everyToken } from "../../data/lookups.ts";
import type { Character } from "../../data/types.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { TAB, updateOptionsOf } from "../core/update-options.ts";
import { addReason, endCondition, explainDown, NO_HEALTH, removeReasons } from "./conditions.ts";
import { followNewPain, isOutright, syncFaints } from "./faints.ts";
import { isCurrent, isRestedOn, stepsOf, writeHistory, type EntryChange } from "./history.ts";

/** Brings the stored numbers, Down and Fainted into line with the history. It writes nothing if they are. */
async function bringIntoLine(actor: Character): Promise<void> {
  if (isUnrecorded(actor.system._source)) await explainDown(actor);
  if (!isCurrent(actor)) await writeHistory(actor, (entries) => entries);
  await syncFaints(actor);
  const hasHealth = (): boolean => actor.system.health.value > 0 && !actor.system.isDead;
  await removeReasons(actor, (reason) => reason === NO_HEALTH && hasHealth());
  if (!hasHealth()) await addReason(actor, "down", NO_HEALTH);
}

function unlinkedTokensOf(actor: Character): Character[] {
  if (actor.isToken || actor.pack) return [];
  return charactersAmong(everyToken().filter(({ actorLink, actorId }) => !actorLink && actorId === actor.id));
}

/** Nobody waits for this, so it tells the user of a refusal itself. An actor that is deleted meanwhile needs nothing. */
async function attend(actor: Character, work: (actor: Character) => Promise<unknown>): Promise<void> {
  await notifyOnRefusal(() => work(actor)).catch((error: unknown) => {
    if (characterAt(actor.uuid)) throw error;
  });
}

const syncEach = (actors: Character[]): Promise<unknown> =>
  Promise.all(actors.map((actor) => enqueue(queueFor(actor, "health"), () => attend(actor, bringIntoLine))));

/** Safe to repeat. It also converts an actor of format 1, and sees to the unlinked tokens that inherit from it. */
async function syncHealth(actor: Character): Promise<void> {
  const tokens = unlinkedTokensOf(actor);
  // These go by the actor's number, and its wounds would leave them with another.
  if (isUnrecorded(actor.system._source))
    await syncEach(tokens.filter(({ system }) => system.health.max !== actor.system.health.max));
  await syncEach([actor]);
  await syncEach(tokens);
}

export async function syncEveryone(): Promise<void> {
  await Promise.all(charactersAmong(game.actors.contents).map(syncHealth));
}

/** What new entries do once: healing ends even a Down that was set by hand, and pain may bring a faint. */
async function followSteps(actor: Character, steps: HistoryStep[]): Promise<void> {
  if (steps.some(({ what, actual }) => what === "health" && actual > 0)) await endCondition(actor, "down");
  await followNewPain(actor, steps);
}

/** Changes the actor's history in one write, and its conditions after it. */
export async function record(actor: Character, ...write: [EntryChange, system?: object]): Promise<void> {
  const before = await writeHistory(actor, ...write);
  const steps = stepsOf(actor);
  const isNew = (step: HistoryStep): boolean => {
    const old = before.find(({ key, order }) => key === step.key && order === step.order);
    // Without an entry that was undone, later pain may reach the limit.
    return old
      ? !isRestedOn(step, steps) && isOutright(step) && !isOutright(old)
      : step.source !== "hand" && step.order > (before.at(-1)?.order ?? 0);
  };
  await attend(actor, () => followSteps(actor, steps.filter(isNew)));
  await syncHealth(actor);
}

/** After an update that `recordTyped` has seen. */
export async function followUpdate(actor: Character, changed: object): Promise<void> {
  const isTyped = ({ key, source }: HistoryStep): boolean =>
    source === "hand" && foundry.utils.hasProperty(changed, `system.history.entries.${key}`);
  if (foundry.utils.hasProperty(changed, "system.history"))
    await attend(actor, () => followSteps(actor, stepsOf(actor).filter(isTyped)));
  await syncHealth(actor);
}

/** The character that a document is, stands for, or is part of. */
function characterOf(document: unknown): Character | undefined {
  if (document instanceof Item || document instanceof ActiveEffect) return characterOf(document.parent);
  const actor = document instanceof TokenDocument ? document.actor : document;
  return isCharacter(actor) ? actor : undefined;
}

/** Items and effects change the maximum, and a new actor or token may bring a number. The tab that wrote sees to it. */
export function registerHealth(): void {
  const WRITES = {
    Create: ["Actor", "Token", "Item", "ActiveEffect"],
    Update: ["Token", "Item", "ActiveEffect"],
    Delete: ["Item", "ActiveEffect"],
  };
  // Each of these hooks ends with the options and the user's id.
  const hooks: { on(name: string, listener: (...args: object[]) => void): unknown } = Hooks;
  for (const [action, names] of Object.entries(WRITES)) {
    for (const name of names) {
      hooks.on(`pre${action}${name}`, (...args) => void (updateOptionsOf(args.at(-2) ?? {}).tab = TAB));
      hooks.on(`${action.toLowerCase()}${name}`, (...args) => {
        const actor = updateOptionsOf(args.at(-2) ?? {}).tab === TAB && characterOf(args[0]);
        if (actor) void syncHealth(actor);
      });
    }
  }
}
