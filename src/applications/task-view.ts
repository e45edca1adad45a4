import { termLabel } from "../config.ts";
import { NOBODY } from "../data/card/fields.ts";
import { nameOf, seesNumbers } from "../data/gate.ts";
import { total } from "../data/modifier.ts";
import { among, isCharacter, type Character, type ItemOf } from "../data/world.ts";
import { numeral, percent, signed, t } from "../i18n.ts";
import { party } from "../play/core/party.ts";
import { sum, taskOdds } from "../rules/index.ts";
import { ruleOptions, setting } from "../settings.ts";
import type { Line } from "./words.ts";

type Task = ItemOf<"task">;

/** The chance of finishing in time, if this actor made all the rolls that are left. */
function chanceFor({ system }: Task, actor: Character): Line {
  const { attribute, difficulty, needed, rollLimit, progress } = system;
  const modifier = total(actor.system.testModifiers(attribute, "tests"));
  const rollsLeft = (rollLimit ?? Infinity) - progress.rolls;
  const odds = taskOdds({ points: progress.points, needed, rollsLeft, modifier, difficulty }, ruleOptions());
  return { label: t("Task.chance", { name: nameOf(actor) }), value: percent(odds) };
}

function contributors({ system }: Task): Line[] {
  const counted = system.contributions.slice(0, system.progress.rolls);
  return [...new Map(counted.map(({ actor, name }) => [actor, name]))].map(([uuid, name]) => {
    const own = counted.filter(({ actor }) => actor === uuid).map(({ points }) => points);
    return {
      label: nameOf({ ...NOBODY, uuid, name }),
      value: t("Task.share", { points: signed(sum(own)), rolls: own.length }),
    };
  });
}

/** How far the task has come. */
export function taskSummary({
  uuid,
  name,
  system: { needed, progress },
}: Task): { status: string } & Record<string, unknown> {
  const points = Math.min(progress.points, needed);
  return { uuid, name, points, needed, status: t(`Task.${progress.state}`, { points, needed }) };
}

export function taskView(task: Task): object {
  const { attribute, difficulty, rollLimit, rollTime, riskLevel, progress } = task.system;
  const { state, rolls } = progress;
  const unit = rollTime.units.slice(0, -1);
  const time = (rolls * rollTime.value).toLocaleString(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" });
  const actors = game.user.isGM ? party() : among([game.user.character], isCharacter);
  const test = t("Kind.test", { terms: termLabel(attribute) });
  return {
    ...taskSummary(task),
    state,
    open: state === "open" && setting("tasks") && !task.pack,
    facts: [
      { label: t("Field.roll"), value: test },
      ...(seesNumbers() ? [{ label: t("Field.difficulty"), value: numeral(difficulty) }] : []),
      ...(riskLevel !== null && setting("surpassing")
        ? [{ label: t("Field.riskLevel"), value: numeral(riskLevel) }]
        : []),
      { label: t("Task.rolls"), value: rollLimit ? t("Task.outOf", { rolls, limit: rollLimit }) : `${rolls}` },
      { label: t("Task.time"), value: time },
      ...(state === "open" && rollLimit && seesNumbers() ? actors.map((actor) => chanceFor(task, actor)) : []),
    ],
    contributors: contributors(task),
  };
}
