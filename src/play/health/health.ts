// What follows from a change in health or pain, however it came about.
import { isUnrecorded, type Entry, type HistoryStep } from "../../data/actor/history.ts";
import { cardIdIn } from "../../data/card/change.ts";
import { OUTRIGHT } from "../../data/card/pending-changes.ts";
import { isCharacter } from "../../data/guards.ts";
import { cardAt, characterAt, charactersAmong, everyToken } from "../../data/lookups.ts";
import type { Character } from "../../data/types.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { faintingAt } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { postCard } from "../post.ts";
import { inTurn } from "../queues.ts";
import { plan } from "../roll/plan.ts";
import { TAB, updateOptionsOf } from "../update-options.ts";
import { addReason, endCondition, explainDown, NO_HEALTH, removeReasons } from "./conditions.ts";
import { isCurrent, isRestedOn, stepsOf, undoing, writeHistory, type EntryChange } from "./history.ts";

const isOutright = (step: HistoryStep): boolean => step.what === "pain" && faintingAt(step) === "outright";

const hasCard = ({ cause }: HistoryStep): boolean => cardAt(cardIdIn(cause)) !== undefined;

/** The reasons for Fainted that this pain no longer gives. */
function lapsedReasons(step: HistoryStep, steps: HistoryStep[]): string[] {
  if (step.what !== "pain" || isOutright(step)) return [];
  const wasOutright = steps.some(({ key, amount }) => key === step.faint && amount === OUTRIGHT);
  return faintingAt(step) && !wasOutright ? [step.key] : [step.key, step.faint];
}

/** Brings the stored numbers, Down and Fainted into line with the history. It writes nothing if they are. */
async function bringIntoLine(actor: Character): Promise<void> {
  if (isUnrecorded(actor.system._source)) await explainDown(actor);
  if (!isCurrent(actor)) await writeHistory(actor, (entries) => entries);
  const steps = stepsOf(actor);
  const lapsedAmong = (some: HistoryStep[]): Set<string> => new Set(some.flatMap((step) => lapsedReasons(step, steps)));
  // A card takes back its own faint, once it is written. Typed pain, or pain whose card is gone, has none to do that.
  const orphans = lapsedAmong(steps.filter((step) => !hasCard(step)));
  const lapsed = game.users.activeGM ? orphans : lapsedAmong(steps);
  const isOrphan = ({ key, what, undone }: Entry): boolean => what === "condition" && !undone && orphans.has(key);
  if (steps.some(isOrphan)) await writeHistory(actor, undoing(isOrphan));
  const hasHealth = (): boolean => actor.system.health.value > 0 && !actor.system.isDead;
  await removeReasons(actor, (reason) => (reason === NO_HEALTH ? hasHealth() : lapsed.has(reason)));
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
  Promise.all(actors.map((actor) => inTurn(`health of ${actor.uuid}`, () => attend(actor, bringIntoLine))));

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

async function askForSave(actor: Character, { faint }: HistoryStep): Promise<void> {
  await postCard(plan({ actor, kind: "faint" }), { id: cardIdIn(faint), actor });
}

/** What new entries do once: healing ends even a Down that was set by hand, and pain may bring a faint. */
async function followSteps(actor: Character, steps: HistoryStep[]): Promise<void> {
  if (steps.some(({ what, actual }) => what === "health" && actual > 0)) await endCondition(actor, "down");
  if (!setting("surpassing")) return;
  // A card sees to the fainting that its pain calls for.
  for (const step of steps.filter((each) => each.what === "pain" && !hasCard(each))) {
    if (isOutright(step)) await addReason(actor, "fainted", step.key);
    else if (faintingAt(step) && actor.system.isAwake && !actor.pack) await askForSave(actor, step);
  }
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
