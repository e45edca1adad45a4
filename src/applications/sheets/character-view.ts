// The numbers on a character's or creature's sheet.
import { conditionLabel, offeredSkills, offeredTracks, termLabel } from "../../config.ts";
import { pacesText } from "../../data/extent.ts";
import type { CharacterData } from "../../data/actor/character.ts";
import { seesNumbers } from "../../data/gate.ts";
import { term, withoutZeros } from "../../data/modifier.ts";
import { isCreature, isItem, isTrap, typeOf, type Character } from "../../data/world.ts";
import { numeral, signed, t } from "../../i18n.ts";
import { roundOf } from "../../play/core/fight.ts";
import { targetedActors } from "../../play/core/party.ts";
import { ATTRIBUTES, EXPERT_RANK, luckScore, RANGES, ROLES, STATS } from "../../rules/index.ts";
import { ruleOptions, setting } from "../../settings.ts";
import { conditionsOn, conditionText } from "../conditions.ts";
import { actionPips } from "../pips.ts";
import { traitFields, traitLines } from "../traits.ts";
import { explained, linesOf, roleChoices, sessionUse, type Explained } from "../words.ts";

/** The input edits the stored value. Where effects change it, the value that counts stands beside it. */
function stored(system: CharacterData, path: string): object {
  const value = foundry.utils.getProperty(system._source, path) ?? 0;
  const current = foundry.utils.getProperty(system, path);
  return {
    name: `system.${path}`,
    value,
    current,
    effective: current !== value && explained(system.explain(path, "base")),
  };
}

function trackView(system: CharacterData, key: string): object {
  const [path, own] = [`tracks.${key}.value`, system.ownTrack(key)];
  const { value, max } = system.tracks[key] ?? own;
  const effective = value !== own.value && explained(system.explain(path, "base", own.value));
  return { key, label: termLabel(key), value, max, input: { name: `system.${path}`, value: own.value, effective } };
}

function healthSum(system: CharacterData): Explained {
  const byHand = system._source.health.max;
  const base = byHand === null ? system.healthModifiers : [term("byHand", byHand)];
  return { value: numeral(system.health.max), lines: linesOf([...base, ...system.bonusModifiers("health")]) };
}

export function headerView(actor: Character): object {
  const { system } = actor;
  const { health, pain } = system;
  const { level } = setting("standingRisk");
  return {
    rules: ruleOptions(),
    mayBuild: actor.isOwner && !actor.pack && typeOf(actor) === "character",
    mayCopy: game.user.isGM && isCreature(actor),
    level: stored(system, "level"),
    roles: isCreature(actor) && roleChoices(["", ...ROLES], actor.system.role),
    origins: actor.items.contents
      .filter((item) => isItem(item, "origin"))
      .map(({ name }) => name)
      .join(" · "),
    health: { ...health, byHand: system._source.health.max, natural: system.naturalHealth, sum: healthSum(system) },
    pain: { ...pain, penalty: pain.value > 0 && t("Sheet.painPenalty", { penalty: signed(-pain.value) }) },
    tracks: offeredTracks().map((key) => trackView(system, key)),
    defense: explained(system.defenseModifiers(), setting("majorActions") ? numeral : signed),
    moment: stored(system, "moment"),
    initiative: explained(withoutZeros(system.initiativeModifiers), signed),
    speed: setting("measuring") && { ...stored(system, "speed"), text: pacesText(system.speed) },
    actions: actionPips(actor),
    sessionUse: sessionUse(actor),
    standingDifficulty:
      seesNumbers() && t("Sheet.standingDifficulty", { difficulty: numeral(setting("standingDifficulty")) }),
    standingRisk: level !== null && setting("surpassing") && t("Sheet.standingRisk", { level: numeral(level) }),
    traits: { lines: traitLines(system), fields: traitFields(system._source, "system.") },
    borne: conditionsOn(actor),
    conditions: Object.entries(CONFIG.RULE_OF_COOL.conditions).map(([id, { img }]) => ({
      id,
      label: conditionLabel(id),
      img,
      text: conditionText(id),
      active: actor.statuses.has(id),
      locked: id === "dead" && !game.user.isGM,
    })),
  };
}

/** Nobody rests in a fight, however hurt. */
function needsTrapsOrRest(actor: Character): boolean {
  const { health, pain } = actor.system;
  return targetedActors().some(isTrap) || (!roundOf(actor) && (health.value < health.max || pain.value > 0));
}

export function scoresView(actor: Character): object {
  const { system } = actor;
  const { ranksToPlace } = system;
  return {
    attributes: ATTRIBUTES.map((key) => {
      const test = explained(system.testModifiers(key, "tests"), signed);
      const save = explained(system.testModifiers(key, "saves"), signed);
      const score = stored(system, `attributes.${key}.score`);
      return { key, label: termLabel(key), score, test, save, saveDiffers: save.value !== test.value };
    }),
    clickHint: t(setting("dialogFirst") ? "Hint.clickOpens" : "Hint.clickRolls"),
    luck: {
      score: explained([term("base", luckScore(0)), term("level", system.level)]),
      save: explained(system.testModifiers("luck", "saves"), signed),
    },
    ranksToPlace,
    needsTrapsOrRest: needsTrapsOrRest(actor),
    stats: STATS.map((stat) => ({
      key: stat,
      label: termLabel(stat),
      score: stored(system, `stats.${stat}.score`),
      check: explained(system.checkModifiers(stat, "checks"), signed),
      skills: offeredSkills(stat).map((key) => {
        const rank = system.rankOf(key);
        return {
          key,
          stat,
          label: termLabel(key),
          rank: stored(system, `skills.${key}.rank`),
          dice: rank ? `+${rank}d3` : "",
          expert: rank >= EXPERT_RANK,
          raise: ranksToPlace > 0 && rank < RANGES.rank.max,
        };
      }),
    })),
  };
}
