// A user's turn, as the panel draws it: who they are, and either their actions or whom to use one on.
import { canPlaceArea } from "../../canvas/areas.ts";
import { extentText } from "../../data/extent.ts";
import { takesTargets } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { nameOf, seesSheet } from "../../data/gate.ts";
import { tokenOf } from "../../data/map.ts";
import { characterAt, charactersAmong, isCreature, isItem, type Character, type Usable } from "../../data/world.ts";
import { listed, t } from "../../i18n.ts";
import { actionsSpent } from "../../play/core/round-actions.ts";
import { areFriends, targetedActors } from "../../play/core/party.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { checkCosts } from "../../play/roll/costs.ts";
import { plan } from "../../play/roll/plan.ts";
import { usesLeft } from "../../play/roll/uses.ts";
import { orProblem } from "../../refusal.ts";
import { enrichForAll, parseHTML } from "../../rich-text.ts";
import { ACTIONS_PER_ROUND } from "../../rules/index.ts";
import { conditionsOn } from "../conditions.ts";
import { caughtText, previewOf } from "../dialogs/odds.ts";
import { linesOfText } from "../links/links.ts";
import { actionPips } from "../pips.ts";
import { sentenceOf } from "../sheets/action-words.ts";
import type { Turn } from "../waiting/own-turn.ts";
import { damageText } from "../words.ts";
import type { ReadyAction } from "./actions.ts";
import { chanceText, choicesFor, picksFor, rangeText, suitedTargets } from "./choices.ts";
import { actingOf, picksIn, usersOf, type Acting } from "./state.ts";

/** What the roll would come to, aimed so. */
function prospectOf(config: RollConfig, users: Character[]): { facts: CardData; view: object } {
  const facts = previewOf(config);
  const range = facts.use && rangeText(facts.use, users, charactersAmong(config.targets));
  const caught = charactersAmong(facts.use?.targets.map(({ uuid }) => characterAt(uuid)));
  const harmsFriend = facts.use?.isAttack && caught.some((other) => areFriends(config.actor, other));
  return { facts, view: { chance: chanceText(facts), range, caught: caughtText(facts), harmsFriend } };
}

/** Its uses, or the pieces of a stack that it uses up. */
function leftText(item: Usable | undefined): string {
  const left = item && (isItem(item, "gear") && item.system.consumed ? item.system.quantity : usesLeft(item));
  return typeof left === "number" ? t("Turn.left", { left }) : "";
}

function actionView(turn: Turn, acting: Acting, action: ReadyAction): { isAside: boolean } & Record<string, unknown> {
  const { key, name, img, config } = action;
  const item = config.move ?? config.item;
  const details = orProblem(() => {
    const targets = picksFor(config) ? suitedTargets(config, turn.combat) : [];
    const { facts, view } = prospectOf({ ...config, targets }, usersOf(turn, acting, action));
    const { use } = facts;
    return {
      ...view,
      damage: damageText(facts),
      heals: use?.damage?.heals,
      acts: Boolean(config.move) || (use && takesTargets(use)),
      hint: [item && sentenceOf(item), use?.extent && extentText(use.extent)].filter(Boolean).join(" "),
      overLimit: checkCosts(config)?.message,
    };
  });
  const hindrance = details.problem ?? details.overLimit;
  const spent = hindrance && { hint: hindrance, isSpent: true };
  // What does nothing to anybody, such as a feat of lore, is seldom wanted in a fight. Nor is a second attack.
  return { key, name, img, left: leftText(item), ...details, ...spent, isAside: Boolean(hindrance) || !details.acts };
}

function actionsView(turn: Turn, acting: Acting): object {
  const { actor, actions } = acting;
  const isDone = actionsSpent(actor)?.actions === ACTIONS_PER_ROUND;
  if (isDone || !actions.length) return { isDone: true };
  const view = (action: ReadyAction) => actionView(turn, acting, action);
  const rows = actions.filter(({ group }) => group !== "maneuver").map(view);
  const names = charactersAmong(targetedActors()).map(nameOf);
  return {
    against: names.length > 0 && t("Card.against", { name: listed(names) }),
    actions: rows.filter(({ isAside }) => !isAside),
    maneuvers: actions.filter(({ group }) => group === "maneuver").map(view),
    more: rows.filter(({ isAside }) => isAside),
  };
}

function choicesView(turn: Turn, acting: Acting, action: ReadyAction): object {
  const [{ config, name }, { targets: picked = [], point }] = [action, picksIn(turn)];
  const [users, most] = [usersOf(turn, acting, action), picksFor(config)];
  const offered = choicesFor(config, users, turn.combat);
  // Whoever has targeted a friend for an attack may mean it.
  const all = [...new Set([...offered, ...charactersAmong(targetedActors())])];
  const choiceView = (other: Character): object => ({
    uuid: other.uuid,
    name: nameOf(other),
    health: areFriends(config.actor, other) && seesSheet(other.uuid) && other.system.health,
    pressed: most > 1 && String(picked.includes(other.uuid)),
    ...prospectOf({ ...config, targets: [other] }, users).view,
  });
  const isArea = Boolean(plan(config).use?.extent?.shape.kind) && most === 1;
  const ask = most > 1 ? "Turn.pickSeveral" : isArea ? "Turn.aim" : "Turn.pickOne";
  return {
    question: t(ask, { name }),
    placed: point && prospectOf({ ...config, point, targets: [] }, users).view,
    choices: point ? [] : all.map(choiceView),
    mayPlace: isArea && canPlaceArea(config),
    mayScatter: acting.isGroup && offered.length > 1 && tokenOf(config.actor) !== undefined,
    // With nobody to pick, the roll can still be made, and the GM adds its targets.
    mayRoll: !point && (picked.length > 0 || (!all.length && !acting.isGroup)),
    isEmpty: !point && !all.length,
  };
}

/** The last paragraph of a creature's notes that opens in bold, as the compendia's "In a fight:" does. */
async function trickOf(actor: Character): Promise<string> {
  const paragraphs = isCreature(actor) ? [...parseHTML(actor.system.notes).querySelectorAll("p")] : [];
  const trick = paragraphs.findLast(({ firstChild }) => firstChild?.nodeName === "STRONG");
  return trick ? linesOfText(await enrichForAll(trick.outerHTML, actor)).join(" ") : "";
}

function membersView(turn: Turn, { actor, isGroup }: Acting): object[] {
  return (turn.actors.length > 1 ? turn.actors : []).map((member) => ({
    uuid: member.uuid,
    name: nameOf(member),
    health: member.system.health,
    isOut: !member.system.canAct,
    pressed: String(!isGroup && member === actor),
  }));
}

export async function turnView(turn: Turn): Promise<object> {
  const acting = actingOf(turn);
  const { actor, isGroup, actions } = acting;
  const action = actions.find(({ key }) => key === picksIn(turn).action);
  return {
    actor: !isGroup && {
      uuid: actor.uuid,
      name: nameOf(actor),
      img: actor.img,
      health: actor.system.health,
      pips: actionPips(actor),
      conditions: conditionsOn(actor),
    },
    members: action ? [] : membersView(turn, acting),
    trick: !action && actor.system.canAct && (await trickOf(actor)),
    ...(action ? { picking: orProblem(() => choicesView(turn, acting, action)) } : actionsView(turn, acting)),
  };
}
