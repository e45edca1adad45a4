// Whom an action can be used on, and what it would do to them. All of it comes from documents, so it needs no canvas.
import { isAttack, isWelcome } from "../../data/action.ts";
import { takesTargets, type Use } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { difficultyOf, liveTargets, mainAttempt, meetsDefenses, oddsOf } from "../../data/card/verdict.ts";
import { pacesText, rangeOf } from "../../data/extent.ts";
import { isInView, isSeenBy, seesOdds, who } from "../../data/gate.ts";
import { distance, reachBetween, tokenOf, tokenOn, tokensAround } from "../../data/map.ts";
import { charactersAmong, type Character } from "../../data/world.ts";
import { percent, t } from "../../i18n.ts";
import { areFoes, areFriends, targetedActors } from "../../play/core/party.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { takesLonger } from "../../play/roll/casting.ts";
import { actionOf, doesNoHarm } from "../../play/roll/plan-use.ts";
import { plan } from "../../play/roll/plan.ts";

/** Each costs a plan, and whoever is farther off can still be targeted on the map. */
const OFFERED = 20;

/** Whether it is of any use on the other: harm is for foes who stand, and help for friends who live. */
function suits(config: RollConfig, other: Character, combat: Combat.Implementation): boolean {
  const [{ actor, item }, action] = [config, actionOf(config)];
  if (other.system.isDead || (other === actor && item?.system.usedAs === "maneuver")) return false;
  const isFriend = areFriends(actor, other);
  if (isWelcome(action) || doesNoHarm(action, item)) return isFriend;
  // A bystander who has joined the fight is fair game.
  const isFoe = !isFriend && (areFoes(actor, other) || combat.combatants.some((each) => each.actor === other));
  return (isFoe && !other.system.isDown) || (isFriend && !isAttack(action) && action.roll !== "contest");
}

/** Infinity where nothing is measured. */
function pacesFrom(actor: Character, other: Character): number {
  const from = tokenOf(actor, other);
  return (from && distance(from, tokenOn(from.parent, other))) ?? Infinity;
}

/** Those in the fight, and those on the map around the actor, as far as this user may know of them. */
function othersAround(actor: Character, combat: Combat.Implementation): Character[] {
  const from = tokenOf(actor);
  const fighters = combat.turns.filter((each) => each.isOwner || isInView(each));
  const tokens = from ? tokensAround(from).filter((each) => each.isOwner || !each.hidden) : [];
  return charactersAmong([...fighters, ...tokens]).filter((other) => other.isOwner || !who(other).hidden);
}

/** The nearest first. A group sees what any of its members sees. */
export function choicesFor(config: RollConfig, users: Character[], combat: Combat.Implementation): Character[] {
  return othersAround(config.actor, combat)
    .filter((other) => suits(config, other, combat) && users.some((user) => isSeenBy(user, other)))
    .map((other) => ({ other, paces: Math.min(...users.map((user) => pacesFrom(user, other))) }))
    .toSorted((one, another) => one.paces - another.paces || 0)
    .slice(0, OFFERED)
    .map(({ other }) => other);
}

/** This user's targets, if they suit the action. A target that is left over from the last attack is not healed. */
export function suitedTargets(config: RollConfig, combat: Combat.Implementation): Character[] {
  const targets = charactersAmong(targetedActors());
  return targets.every((target) => suits(config, target, combat)) ? targets : [];
}

/** How many may be picked for it. None for what finds its own, or is not rolled yet, and one for an area on the map. */
export function picksFor(config: RollConfig): number {
  const { use } = plan(config);
  if (!use || !takesTargets(use) || actionOf(config).onSelf || takesLonger(config)) return 0;
  if (!use.extent?.shape.kind) return use.extent?.targets ?? 1;
  if (!tokenOf(config.actor)) return Infinity;
  return use.extent.shape.kind === "aura" ? 0 : 1;
}

/** Against several defenses, it runs from the worst chance to the best. Blank where this user may not know it. */
export function chanceText(facts: CardData): string {
  const attempt = mainAttempt(facts);
  if (!attempt || !seesOdds(attempt)) return "";
  const targets = meetsDefenses(facts, attempt) ? liveTargets(facts) : [undefined];
  const chances = targets.flatMap((target) => {
    const difficulty = difficultyOf(facts, attempt, target);
    return difficulty === null ? [] : oddsOf(facts, attempt, difficulty, undefined, target);
  });
  const ends = chances.length ? [Math.min(...chances), Math.max(...chances)] : [];
  return [...new Set(ends.map(percent))].join(" – ");
}

interface Range {
  text: string;
  isBeyond: boolean;
}

/** Such as "4 paces, out of range", for these users and their targets. Undefined where nothing is measured. */
export function rangeText(use: Use, users: Character[], targets: Character[]): Range | undefined {
  const reaches = users.flatMap((user) =>
    targets.flatMap((target) => (target === user ? [] : (reachBetween(user, target) ?? []))),
  );
  if (!reaches.length) return undefined;
  const [range, away] = [
    use.extent ? rangeOf(use.extent) : null,
    pacesText(Math.min(...reaches.map(({ paces }) => paces))),
  ];
  if (range === null) return { text: away, isBeyond: false };
  // An area has been laid, and knows better than a count of paces whether it gets there. It keeps quiet about the hidden.
  if (use.area && !targets.some((target) => who(target).hidden)) {
    const { beyond } = use.area;
    const said = !beyond ? "Turn.inRange" : beyond.paces === null ? "Map.walled" : "Turn.outOfRange";
    return { text: `${away}, ${t(said)}`, isBeyond: Boolean(beyond) };
  }
  const near = reaches.filter(({ paces }) => paces <= range);
  const count = near.filter(({ walled }) => !walled).length;
  const some = count < reaches.length ? t("Turn.someInRange", { count, all: reaches.length }) : t("Turn.inRange");
  const verdict = count ? some : t(near.length ? "Map.walled" : "Turn.outOfRange");
  return { text: `${away}, ${verdict}`, isBeyond: !count };
}
