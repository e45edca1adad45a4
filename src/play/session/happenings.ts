// The referee notes for the chronicle who goes Down, the fights that end, and how tasks get on.
import type { HistoryStep } from "../../data/actor/history.ts";
import { isOpenToAll, publicName, who } from "../../data/gate.ts";
import { isCharacter, isItem, isOfSelfCheck } from "../../data/guards.ts";
import type { Character, ItemOf } from "../../data/types.ts";
import { listed, t } from "../../i18n.ts";
import { stepsOf } from "../health/history.ts";
import { asReferee } from "../referee/referee.ts";
import { forgetMoment, recordMoment, type Moment } from "./moments.ts";

const isDowning = ({ what, before, actual }: HistoryStep): boolean =>
  what === "health" && before > 0 && before + actual <= 0;

/** The party's health is open to all. What caused it may not be, so it is left out. An undo takes the line back. */
async function noteDown(actor: Character, changed: object): Promise<void> {
  const idOf = ({ key }: HistoryStep): string => `${actor.uuid} down ${key}`;
  const isNew = ({ key }: HistoryStep): boolean =>
    foundry.utils.hasProperty(changed, `system.history.entries.${key}.amount`) ||
    foundry.utils.hasProperty(changed, `system.history.entries.${key}.undone`);
  const steps = stepsOf(actor);
  const text = t("Chronicle.wentDown", { name: publicName(who(actor)) });
  await forgetMoment(...steps.filter((step) => !isDowning(step)).map(idOf));
  await recordMoment(
    ...steps
      .filter((step) => isDowning(step) && isNew(step))
      .map((step): Moment => ({ id: idOf(step), kind: "down", text })),
  );
}

/** Those whom the players could see, with like creatures counted together. */
function foesIn({ combatants }: Combat.Implementation): string[] {
  const names = combatants.contents.flatMap(({ actor, token, hidden }) => {
    if (!actor || actor.hasPlayerOwner || hidden || token?.hidden) return [];
    const named = who(actor);
    return named.hidden ? [] : named.name.replace(/ \(?\d+\)?$/, "");
  });
  return [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${name} × ${count}` : name;
  });
}

function fightMoments(combat: Combat.Implementation): Moment[] {
  if (!combat.round || !combat.combatants.some(({ actor }) => actor?.hasPlayerOwner === true)) return [];
  const foes = listed(foesIn(combat)) || t("Card.unseen");
  return [{ id: `Combat.${combat.id}`, kind: "fight", text: t("Chronicle.fought", { foes, round: combat.round }) }];
}

/** A task that has not been shown to the table is the GM's own. */
function noteTask(task: ItemOf<"task">): Promise<void> {
  const { state, points, rolls } = task.system.progress;
  const id = task.uuid ?? "";
  if (!rolls || !isOpenToAll(task)) return forgetMoment(id);
  const text = t(`Chronicle.progress.${state}`, { name: task.name, points, needed: task.system.needed });
  return recordMoment({ id, kind: "task", text });
}

const note = (job: () => Promise<void>): void => void asReferee(job, "chronicle");

export function registerHappenings(): void {
  Hooks.on("updateActor", (actor, changed) => {
    if (isCharacter(actor) && actor.hasPlayerOwner && foundry.utils.hasProperty(changed, "system.history"))
      note(() => noteDown(actor, changed));
  });
  Hooks.on("updateItem", (item, changed) => {
    if (isItem(item, "task") && !isOfSelfCheck(item) && foundry.utils.hasProperty(changed, "system.contributions"))
      note(() => noteTask(item));
  });
  Hooks.on("deleteCombat", (combat) => {
    const moments = fightMoments(combat);
    note(() => recordMoment(...moments));
  });
}
