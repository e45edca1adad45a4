// The referee keeps one card for each fight in line with its tracker. The card has the fight's id.
import { SYSTEM_ID } from "../../../constants.ts";
import type { InitiativeRoll, InitiativeTurn } from "../../../data/card/kinds/initiative.ts";
import { who } from "../../../data/gate.ts";
import { cardAt } from "../../../data/lookups.ts";
import { isNewerWorld } from "../../core/newer-format.ts";
import { turnsOf } from "../../core/order.ts";
import { queueForCard } from "../../core/queues.ts";
import { commit } from "../../referee/commit.ts";
import { leaveToReferee } from "../../referee/referee.ts";
import { CardRoller } from "../../roll/card-roller.ts";
import { initiativeRolls } from "../../roll/card-rolls.ts";
import { newCard } from "../../roll/plan.ts";
import { postCard } from "../../roll/post.ts";

/** Dice count only while the combatant's number is still theirs. */
export function rollOn(member: Combatant.Implementation): InitiativeRoll | undefined {
  const [total, roll] = [member.initiative, member.getFlag(SYSTEM_ID, "roll")];
  return typeof total === "number" ? { total, pools: roll?.total === total ? roll.pools : [] } : undefined;
}

function memberOf({ id, actor, token, name, hidden }: Combatant.Implementation): InitiativeTurn["members"][number] {
  const named = who(actor ?? undefined);
  return {
    id: id ?? "",
    uuid: named.uuid,
    name: token?.name || named.name || (name ?? ""),
    hidden: hidden || (token?.hidden === true && !actor?.hasPlayerOwner),
  };
}

const rolledTurns = (combat: Combat.Implementation): InitiativeTurn[] =>
  turnsOf(combat).flatMap((members) => {
    const roll = members.map(rollOn).find(Boolean);
    return roll ? { members: members.map(memberOf), ...roll } : [];
  });

const isSameRoll = (one: InitiativeTurn, other: InitiativeTurn): boolean =>
  one.members.some(({ id }) => other.members.some((member) => member.id === id)) &&
  JSON.stringify(one.pools.map(({ rolled }) => rolled)) === JSON.stringify(other.pools.map(({ rolled }) => rolled));

/** Only a roll posts the card, and only one that the table may see: an empty card would tell of an ambush. */
async function update(
  combat: Combat.Implementation,
  user: User.Implementation | undefined,
  mayPost: boolean,
): Promise<void> {
  if (!game.combats.has(combat.id ?? "")) return;
  const [id, turns] = [combat.id ?? "", rolledTurns(combat)];
  const card = cardAt(id);
  const known = card?.system.initiative?.turns ?? [];
  const rolls = initiativeRolls(turns.filter((turn) => !known.some((old) => isSameRoll(old, turn))));
  if (card) {
    const roller = new CardRoller({ ...card.system.copyOfFacts(), initiative: { turns } });
    roller.throws.push(...rolls.map((roll) => ({ attempt: "", roll })));
    await commit(card, roller, { user });
  } else if (mayPost && rolls.length) await postCard({ ...newCard(), initiative: { turns } }, { id, rolls });
}

/** `roller` is whoever has just rolled, if anybody has. */
export async function showInitiative(combat: Combat.Implementation, roller?: User.Implementation): Promise<void> {
  if (!isNewerWorld())
    await leaveToReferee(() => update(combat, roller, roller !== undefined), queueForCard(combat.id ?? ""));
}
