// The tasks that the GM has shown: each player's to work on while it is open, and everybody's to know of when it is over.
import { isOpenToAll } from "../../data/gate.ts";
import type { ItemOf } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { showingsOf } from "../../play/features/tasks.ts";
import { setting } from "../../settings.ts";
import type { Button } from "../cards/buttons.ts";
import { taskSummary } from "../task-view.ts";
import type { WaitingItem } from "./item.ts";

export function taskItems(task: ItemOf<"task">): WaitingItem[] {
  const { state } = task.system.progress;
  const isNews = state === "open" ? !game.user.isGM : (task._stats.modifiedTime ?? 0) >= setting("session").start;
  const isShown = game.user.isGM ? isOpenToAll(task) : task.testUserPermission(game.user, "OBSERVER");
  if (!setting("tasks") || !isNews || !isShown) return [];
  const data = { task: task.uuid };
  const work: Button[] = [
    { action: "contribute", label: t("Task.contribute"), icon: "dice", look: "primary", data },
    { action: "openTask", label: t("Task.openSheet"), icon: "up-right-from-square", look: "quiet", data },
  ];
  const step = {
    key: `${state}-${showingsOf(task)}`,
    text: taskSummary(task).status,
    buttons: state === "open" ? work : [],
  };
  return [{ id: task.id, name: "", title: task.name, steps: [{ ...step, isOptional: true }] }];
}
