// What conditions and effects do in their bearer's turn: damage or healing at its start, and a save at its end.
import { storedCondition, termLabel, type Labelled } from "../config.ts";
import { SYSTEM_ID } from "../constants.ts";
import { numeral, t } from "../i18n.ts";
import { readFormula } from "../input.ts";
import type { Save } from "../rules/conditions.ts";
import { formatFormula } from "../rules/index.ts";
import { seesNumbers } from "./gate.ts";
import { damageDataOf } from "./roll-data.ts";
import type { Character } from "./world.ts";

type Effect = ActiveEffect.Implementation;

export interface EachTurn {
  /** A formula, or blank. */
  damage: string;
  heals: boolean;
  save?: Save | null;
}

export interface Lingering extends EachTurn, Required<Labelled> {
  /** A condition's key, or else the effect's name. */
  key: string;
  effect: Effect;
}

export const ownEachTurn = (effect: Effect): EachTurn => ({
  damage: "",
  heals: false,
  ...effect.getFlag(SYSTEM_ID, "eachTurn"),
});

/** With the source's numbers in place of references such as `@level`. */
export function withNumbersOf(source: Actor.Implementation | Item.Implementation, eachTurn: EachTurn): EachTurn {
  if (!eachTurn.damage.includes("@")) return eachTurn;
  return {
    ...eachTurn,
    damage: formatFormula(readFormula(eachTurn.damage, t("Field.eachTurn"), damageDataOf(source))),
  };
}

const doesAnything = ({ damage, save }: EachTurn): boolean => Boolean(damage || save);

/** What its form says, or else what its conditions do. */
export function eachTurnOf(effect: Effect): Lingering[] {
  const own = ownEachTurn(effect);
  if (doesAnything(own)) return [{ ...own, key: effect.name, label: "", name: effect.name, effect }];
  const conditions = [...effect.statuses].map((key) => {
    const { damage = "", save } = CONFIG.RULE_OF_COOL.conditions[key] ?? {};
    return { damage, heals: false, save, key, ...storedCondition(key), effect };
  });
  return conditions.filter(doesAnything);
}

/** A condition counts once, however many effects give it. */
export function eachTurnOn(actor: Character): Lingering[] {
  const all = actor.appliedEffects.flatMap(eachTurnOf);
  const isCondition = ({ key, effect }: Lingering): boolean => effect.statuses.has(key);
  return all.filter((each) => !isCondition(each) || all.find(({ key }) => key === each.key) === each);
}

export function eachTurnTexts({ damage, heals, save }: Partial<EachTurn>): string[] {
  const ending =
    save &&
    t(seesNumbers() ? "Effect.saveEnds" : "Effect.hiddenSaveEnds", {
      name: termLabel(save.attribute),
      dl: numeral(save.difficulty),
    });
  return [damage && t(heals ? "Effect.healsEachTurn" : "Effect.hurtsEachTurn", { damage }), ending].flatMap(
    (text) => text || [],
  );
}
