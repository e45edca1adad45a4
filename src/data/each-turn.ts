// What conditions and effects do in their bearer's turn: damage or healing at its start, and a save at its end.
import { storedCondition, termLabel, type Labelled } from "../config.ts";
import { SYSTEM_ID } from "../constants.ts";
import { numeral, t } from "../i18n.ts";
import { readFormula, readList } from "../input.ts";
import { risenSave, type Save } from "../rules/conditions.ts";
import { formatFormula } from "../rules/index.ts";
import { tagsOf } from "../rules/tags.ts";
import { seesNumbers } from "./gate.ts";
import { damageDataOf } from "./roll-data.ts";
import { isCharacter, type Character, type Effect } from "./world.ts";

export interface EachTurn {
  /** A formula, or blank. */
  damage: string;
  heals: boolean;
  tags?: string[];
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

/** The level by which an effect's save rises: that of whoever inflicted it, or else its bearer's. */
function levelOf(effect: Effect): number {
  const actor = effect.parent instanceof Item ? effect.parent.actor : effect.parent;
  return effect.getFlag(SYSTEM_ID, "level") ?? (isCharacter(actor) ? actor.system.level : 1);
}

/** What its form says, or else what its conditions do. A save has the DL that it has risen to. */
export function eachTurnOf(effect: Effect): Lingering[] {
  const risen = (save?: Save | null): Save | undefined => (save ? risenSave(save, levelOf(effect)) : undefined);
  const [own, { name }] = [ownEachTurn(effect), effect];
  if (doesAnything(own))
    return [
      {
        ...own,
        tags: tagsOf(readList(own.tags).map(String)),
        save: risen(own.save),
        key: name,
        label: "",
        name,
        effect,
      },
    ];
  const conditions = [...effect.statuses].map((key) => {
    const { damage = "", tags = [], save } = CONFIG.RULE_OF_COOL.conditions[key] ?? {};
    const ending = risen(effect.getFlag(SYSTEM_ID, "endingSave") ?? save);
    return { damage, heals: false, tags: tagsOf(tags), save: ending, key, ...storedCondition(key), effect };
  });
  return conditions.filter(doesAnything);
}

/** A condition counts once, however many effects give it. */
export function eachTurnOn(actor: Character): Lingering[] {
  const all = actor.appliedEffects.flatMap(eachTurnOf);
  const isCondition = ({ key, effect }: Lingering): boolean => effect.statuses.has(key);
  return all.filter((each) => !isCondition(each) || all.find(({ key }) => key === each.key) === each);
}

export function eachTurnTexts({ damage, heals, tags = [], save }: Partial<EachTurn>): string[] {
  const known = save?.rising ? "Effect.risingSaveEnds" : "Effect.saveEnds";
  const ending =
    save &&
    t(seesNumbers() ? known : "Effect.hiddenSaveEnds", {
      name: termLabel(save.attribute),
      dl: numeral(save.difficulty),
    });
  const hurts = tags.length ? "Effect.taggedEachTurn" : "Effect.hurtsEachTurn";
  const amount = damage && t(heals ? "Effect.healsEachTurn" : hurts, { damage, tags: tags.join(", ") });
  return [amount, ending].flatMap((text) => text || []);
}
