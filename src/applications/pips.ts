// The actions that somebody has left in this round, as sheets, the GM screen and the tracker show them.
import { characterAt, type Character } from "../data/world.ts";
import { t } from "../i18n.ts";
import { actionsSpent, giveActionBack, spendAction } from "../play/core/round-actions.ts";
import { mustOwn } from "../play/core/preconditions.ts";
import { ACTIONS_PER_ROUND } from "../rules/index.ts";

export function actionPips(actor: Character): object | undefined {
  const spent = actionsSpent(actor);
  if (!spent || !actor.system.canAct) return undefined;
  const pip = (kind: "action" | "attack", isSpent: boolean): object => {
    // Only an attack spends the attack pip.
    const action = actor.isOwner && (isSpent ? "giveBack" : kind === "action" && "spend");
    return { kind, spent: isSpent, action, label: t(`Pip.${kind}.${action || (isSpent ? "spent" : "left")}`) };
  };
  const actions = Array.from({ length: ACTIONS_PER_ROUND }, (_, index) =>
    pip("action", index >= ACTIONS_PER_ROUND - spent.actions),
  );
  return { actor: actor.uuid, pips: [...actions, pip("attack", spent.attacks > 0)] };
}

/** The `spend` and `giveBack` actions. */
export async function pressPip({ dataset }: HTMLElement): Promise<void> {
  const actor = characterAt(dataset.actor ?? "");
  if (!actor) return;
  mustOwn(actor);
  await (dataset.action === "spend" ? spendAction(actor) : giveActionBack(actor, dataset.kind === "attack"));
}
