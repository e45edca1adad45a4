import { t } from "../i18n.ts";
import type { Being, ItemOf } from "../models/kinds.ts";
import { Refusal } from "../refusal.ts";
import { setting } from "../settings.ts";
import type { Order } from "./order.ts";
import { postNote } from "./post.ts";
import { save } from "./save.ts";

type Task = ItemOf<"task">;

export function contribution(actor: Being, task: Task): Order {
  const { attribute, difficulty, riskLevel, riskTo, progress } = task.system;
  if (!setting("tasks")) throw new Refusal("switchedOff", { rule: t("Option.tasks.name") });
  if (task.pack) throw new Refusal("inCompendium", { name: task.name });
  if (progress.state !== "open") throw new Refusal("taskClosed", { name: task.name });
  return { actor, kind: "test", attribute, difficulty, task, ...(riskLevel !== null && { riskLevel, riskTo }) };
}

export async function showTask(task: Task): Promise<void> {
  if (!game.user.isGM) throw new Refusal("onlyGM");
  if (task.pack) throw new Refusal("inCompendium", { name: task.name });
  await save(task, { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
  await postNote({ kind: "task", title: task.name, img: task.img ?? "", subject: task.uuid });
}
