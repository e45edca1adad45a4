// What an item or a trap does: in a few words for its row, and in one sentence for its form.
import { conditionLabel, termLabel } from "../../config.ts";
import type { Action } from "../../data/action.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { seesNumbers } from "../../data/gate.ts";
import { maxUsesOf } from "../../data/history/kinds/counters.ts";
import {
  isCharacter,
  isItem,
  isLimited,
  isSignatureMove,
  isTrap,
  isUsable,
  type AnyItem,
  type Trap,
} from "../../data/world.ts";
import { listed, numeral, t } from "../../i18n.ts";
import { isReaction } from "../../play/features/reactions.ts";
import { skillsOf } from "../../play/roll/attempts.ts";
import { usesLeft } from "../../play/roll/uses.ts";
import { risenSave } from "../../rules/conditions.ts";
import { tagsOf } from "../../rules/tags.ts";
import { birthText, moveSentence } from "../signature-words.ts";
import { effectNotes, extraText } from "./effects.ts";
import { formulasOf } from "./formulas.ts";

type Source = AnyItem | Trap;

const actionIn = (source: Source): Action | undefined =>
  isUsable(source) || isTrap(source) ? source.system.action : undefined;

export const isWithWeapon = (item: unknown): boolean => isItem(item, "ability") && item.system.withWeapon;

export function usesNote(item: AnyItem): string {
  if (!isLimited(item)) return "";
  const [max, { per }] = [maxUsesOf(item), item.system.uses];
  return max === null ? "" : t(`Uses.${per}`, { left: usesLeft(item) ?? 0, max });
}

/** On somebody's item the DL is as it has risen. Elsewhere it is the first level's, and says that it rises. */
function saveText(source: Source, { save }: Action, form: "Does.saveNote" | "Does.saveClause"): string {
  if (!save.attribute) return "";
  const user = isUsable(source) && source.actor;
  const given = { ...save, attribute: save.attribute };
  const { difficulty, rising } = isCharacter(user) ? risenSave(given, user.system.level) : given;
  const name = t("Kind.save", { terms: termLabel(save.attribute) });
  return seesNumbers()
    ? t(form, { name, dl: t(rising ? "Does.risingDl" : "Does.dl", { dl: numeral(difficulty) }) })
    : name;
}

function riderText({ condition, conditionRounds: rounds, conditionUntil: until }: Action): string {
  if (!condition) return "";
  const name = conditionLabel(condition);
  if (until === "nextTurn") return `${name} ${t("Effect.untilNextTurn")}`;
  const timed = rounds ? t(rounds === 1 ? "Does.forRound" : "Does.forRounds", { name, rounds }) : name;
  return until === "save" ? t(rounds ? "Does.orUntilSave" : "Does.untilSave", { name: timed }) : timed;
}

const tagsText = ({ heals, tags }: Action): string => (heals ? "" : tagsOf(tags).join(", "));

const moreText = (source: Source, { heals, extra }: Action): string =>
  extra.damage && !heals ? extraText(extra, source) : "";

function workingEffects(source: Source): ActiveEffect.Implementation[] {
  const effects: ActiveEffect.Implementation[] = source.effects.contents;
  return effects.filter(({ disabled }) => !disabled);
}

/** What it does besides its roll and its damage. */
export function actionNotes(item: AnyItem): string[] {
  const action = actionIn(item);
  if (!action) return [];
  return [
    isReaction(item) ? t("Does.reaction") : "",
    isWithWeapon(item) ? t("Does.withWeapon") : "",
    tagsText(action),
    moreText(item, action),
    riderText(action),
    saveText(item, action, "Does.saveNote"),
    ...workingEffects(item).map((effect) => effectNotes(effect).join(", ")),
  ];
}

function rollClause(source: Source, action: Action): string {
  const { roll, attribute, stat } = action;
  if (isReaction(source)) return t("Does.reacts");
  if (roll === "none") return "";
  if (roll === "attack")
    return t(isWithWeapon(source) ? "Does.attacksWithWeapon" : "Does.attacks", { stat: termLabel(action.against) });
  if (roll === "contest")
    return t("Does.contests", { own: termLabel(attribute), theirs: termLabel(action.againstAttribute) });
  const terms = roll === "check" ? { stat, skills: skillsOf(action.skill, action.secondSkill) } : { attribute };
  return t("Does.rolls", { roll: attemptTitle({ kind: roll, skills: [], ...terms }) });
}

/** On somebody's item it is the whole damage. Elsewhere only what the item brings is known. */
function damageClause(source: Source, action: Action): string {
  const rolled =
    isUsable(source) &&
    isCharacter(source.actor) &&
    formulasOf({ actor: source.actor, kind: "use", item: source }).damage;
  const isOnTop = !rolled && (isItem(source, "weapon") || isWithWeapon(source));
  const damage = rolled || action.damage;
  if (!damage && !isOnTop) return "";
  if (action.heals) return t("Does.heals", { damage });
  const onTop = damage ? "Does.dealsMore" : "Does.dealsUsual";
  const deals = t(isOnTop ? onTop : "Does.deals", { damage });
  const details = [tagsText(action), moreText(source, action)].filter(Boolean).join("; ");
  return details ? `${deals} (${details})` : deals;
}

function effectClauses(source: Source): string[] {
  return workingEffects(source).map((effect) => {
    const what = effectNotes(effect).join(", ") || effect.name;
    return t(effect.transfer && !isTrap(source) ? "Does.lends" : "Does.gives", { what });
  });
}

/** Blank for what does nothing that the rules know of. */
export function sentenceOf(source: Source): string {
  if (isSignatureMove(source)) return `${moveSentence(source.system.signature)} ${birthText(source.system.signature)}`;
  const action = actionIn(source);
  if (!action) return "";
  const damage = damageClause(source, action);
  const [rider, save] = [riderText(action), saveText(source, action, "Does.saveClause")];
  const deeds = [
    rollClause(source, action),
    damage,
    rider && t(action.onSelf ? "Does.leavesUser" : "Does.leavesTarget", { rider }),
    ...effectClauses(source),
  ].filter(Boolean);
  if (!deeds.length) return "";
  const limits = [
    save && t(`Does.${damage ? action.save.onSuccess : "negate"}`, { save }),
    isUsable(source) && usesNote(source),
    isItem(source, "gear") && source.system.consumed && t("Does.consumed"),
  ];
  return t("Does.sentence", { clauses: [listed(deeds), ...limits].filter(Boolean).join("; ") });
}
