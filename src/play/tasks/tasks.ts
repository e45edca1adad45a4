import type { Character, ItemOf } from "../../data/types.ts";
import { Refusal } from "../../refusal.ts";
import { postNote } from "../post.ts";
import { mustBeGM, mustBeInWorld, mustBeSwitchedOn } from "../preconditions.ts";
import type { RollConfig } from "../roll/config.ts";
import { written } from "../writes.ts";

type Task = ItemOf<"task">;

export function contribution(actor: Character, task: Task): RollConfig {
  const { attribute, difficulty, riskLevel, riskTo, progress } = task.system;
  mustBeSwitchedOn("tasks");
  mustBeInWorld(task);
  if (progress.state !== "open") throw new Refusal("taskClosed", { name: task.name });
  return { actor, kind: "test", attribute, difficulty, task, ...(riskLevel !== null && { riskLevel, riskTo }) };
}

export async function showTask(task: Task): Promise<void> {
  mustBeGM();
  mustBeInWorld(task);
  await written(task.update({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }, { diff: false }));
  await postNote({ kind: "task", title: task.name, img: task.img ?? "", subject: task.uuid });
}
