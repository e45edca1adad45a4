// A task lists all its contributions, in the order rolled. Each is an account of its own, whose subject names the roll.
import { isItem, type ItemOf } from "../../world.ts";
import { entryKey, type ChangeKind, type Keeper } from "../entry.ts";
import { amountText } from "./counters.ts";

type Contribution = ItemOf<"task">["system"]["contributions"][number];

const contributionsTo = (task: Keeper): Contribution[] | undefined =>
  isItem(task, "task") ? task.system.contributions : undefined;

export const points: ChangeKind<Contribution | null> = {
  account: (roll) => `points:${roll}`,
  read: (task) => contributionsTo(task) && null,
  details: (_task, _deed, { cause, contributor }) => ({ subject: entryKey(cause, "points"), contributor }),
  step(_contribution, { subject: roll, amount, undone, contributor }) {
    const { uuid: actor = "", name = "" } = contributor ?? {};
    return { before: 0, actual: amount, state: undone ? null : { roll, actor, name, points: amount } };
  },
  write(task, roll, contribution) {
    const all = contributionsTo(task) ?? [];
    const place = all.findIndex((each) => each.roll === roll);
    return {
      "system.contributions": all.toSpliced(place < 0 ? all.length : place, 1, ...(contribution ? [contribution] : [])),
    };
  },
  text: ({ actual }) => amountText("points", actual),
  isFleeting: true,
};
