import { LIMITS, SYSTEM_ID } from "../../constants.ts";
import { SUBJECT_SLOT } from "../../data/card/change.ts";
import { cardsAbout } from "../../data/card/log.ts";
import { reachesGM, who } from "../../data/gate.ts";
import { inWorld, isItem, type Card, type Character, type ItemOf } from "../../data/world.ts";
import { notify, t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import type { Feature } from "../core/feature.ts";
import { mustBeGM, mustBeInWorld, mustBeSwitchedOn } from "../core/preconditions.ts";
import { saveChanges } from "../core/writes.ts";
import { stillOffered } from "../roll/attempts.ts";
import type { RollConfig } from "../roll/config.ts";
import { postNote } from "../roll/post.ts";

type Task = ItemOf<"task">;

/** A contribution that has been made, and neither counted nor undone: it is blind, or waits for a vote or a GM. */
const isUncounted = (card: Card): boolean =>
  reachesGM(card) && !card.system.applied.some(({ slot }) => slot === SUBJECT_SLOT);

/** Where a card's roll stands among its task's contributions. */
const placeOf = (card: Card, task: Task): number =>
  task.system.contributions.findIndex(({ roll }) => roll.startsWith(`${card.id}-`));

/** Its task was over by the time that it was counted. */
export function cameTooLate(card: Card): boolean {
  const task = inWorld(card.system.task?.subject.uuid ?? "");
  return isItem(task, "task") && placeOf(card, task) >= task.system.progress.rolls;
}

/** A roll that is still to be counted holds its place, so that the limit holds. */
function mustHaveRollLeft(task: Task): void {
  const { name, uuid, system } = task;
  if (system.progress.state !== "open") throw new Refusal("taskClosed", { name });
  const held = cardsAbout(uuid).filter((card) => isUncounted(card) && placeOf(card, task) < 0);
  if (system.progress.rolls + held.length >= (system.rollLimit ?? LIMITS.task.max))
    throw new Refusal("noRollsLeft", { name });
}

export function contribution(actor: Character, task: Task): RollConfig {
  const { attribute, difficulty, riskLevel, riskTo } = task.system;
  mustBeSwitchedOn("tasks");
  mustBeInWorld(task);
  mustHaveRollLeft(task);
  return {
    actor,
    kind: "test",
    attribute,
    difficulty,
    task,
    ...(riskLevel !== null && { riskLevel, riskTo: stillOffered(riskTo) }),
  };
}

/** Each showing is news, also to a user who has put the last one away. */
export const showingsOf = (task: Task): number => task.getFlag(SYSTEM_ID, "showings") ?? 0;

export async function showTask(task: Task): Promise<void> {
  mustBeGM();
  mustBeInWorld(task);
  const flags = { [SYSTEM_ID]: { showings: showingsOf(task) + 1 } };
  await saveChanges(task, { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER }, flags });
  await postNote({ kind: "task", title: task.name, img: task.img ?? "", subject: task.uuid });
}

export const TASKS = {
  planRoll: ({ task }) => task && { part: { task: { subject: who(task) } } },

  afterRoll({ task }, card) {
    if (task && !reachesGM(card)) notify("warn", t("Task.notCounted"));
    else if (task && !game.users.activeGM) notify("info", t("Task.countedLater"));
  },
} satisfies Feature;
