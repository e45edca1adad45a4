// The maneuvers' buttons on a sheet.
import { liveTargets, mainAttempt, oddsOf } from "../../data/card/verdict.ts";
import { seesOdds } from "../../data/gate.ts";
import { maneuverOf, MANEUVERS } from "../../data/maneuvers.ts";
import type { Character, ItemOf } from "../../data/world.ts";
import { percent, t } from "../../i18n.ts";
import { roundOf } from "../../play/core/fight.ts";
import { targetedActors } from "../../play/core/party.ts";
import { plan } from "../../play/roll/plan.ts";
import { orProblem } from "../../refusal.ts";
import { setting } from "../../settings.ts";

/** The chance of winning its contest, where one other actor is targeted. */
function chanceOf(actor: Character, item: ItemOf<"ability">): string {
  const targets = targetedActors();
  if (item.system.roll !== "contest" || targets.length !== 1 || targets.includes(actor)) return "";
  const facts = plan({ actor, kind: "use", item, targets });
  const [attempt, [target]] = [mainAttempt(facts), liveTargets(facts)];
  if (!attempt || !target || target.defense === null || !seesOdds(attempt)) return "";
  return percent(oddsOf(facts, attempt, target.defense, null, target));
}

/** Outside a fight they wait for a target, since there is nothing to guard against and the others all need one. */
export function maneuversView(actor: Character): object[] {
  const areOfUse = setting("maneuvers") && !actor.pack && (roundOf(actor) || targetedActors().length);
  return (areOfUse ? MANEUVERS : []).map((key) => {
    const item = maneuverOf(actor, key);
    const { chance } = orProblem(() => ({ chance: chanceOf(actor, item) }));
    return { key, name: item.name, img: item.img, hint: t(`Maneuver.${key}.hint`), chance };
  });
}
