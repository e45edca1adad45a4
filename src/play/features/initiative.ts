// Initiative. Whoever rolls writes the dice to the combatant. The referee keeps one card for each fight, under the
// fight's id, in line with its tracker.
import { SYSTEM_ID } from "../../constants.ts";
import type { InitiativeRoll, InitiativeTurn } from "../../data/card/kinds/initiative.ts";
import { who } from "../../data/gate.ts";
import { cardAt } from "../../data/world.ts";
import { isSameJson } from "../../json.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import type { Feature } from "../core/feature.ts";
import { fellowsOf, turnsOf } from "../core/fight.ts";
import { isNewerWorld } from "../core/preconditions.ts";
import { enqueue, queueForCard } from "../core/queues.ts";
import { writeAll, written } from "../core/writes.ts";
import { commit } from "../referee/commit.ts";
import { leaveToReferee } from "../referee/referee.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { initiativeRolls } from "../roll/card-rolls.ts";
import { newCard } from "../roll/plan.ts";
import { postCard } from "../roll/post.ts";

type Member = Combatant.Implementation;

/** Dice count only while the combatant's number is still theirs. */
function rollOn(member: Member): InitiativeRoll | undefined {
  const [total, roll] = [member.initiative, member.getFlag(SYSTEM_ID, "roll")];
  return typeof total === "number" ? { total, pools: roll?.total === total ? roll.pools : [] } : undefined;
}

function memberOf({ id, actor, token, name, hidden }: Member): InitiativeTurn["members"][number] {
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

const facesOf = ({ pools }: InitiativeTurn): number[][] => pools.map(({ rolled }) => rolled);

const isSameRoll = (one: InitiativeTurn, other: InitiativeTurn): boolean =>
  one.members.some(({ id }) => other.members.some((member) => member.id === id)) &&
  isSameJson(facesOf(one), facesOf(other));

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
async function showInitiative(combat: Combat.Implementation, roller?: User.Implementation): Promise<void> {
  if (!isNewerWorld())
    await leaveToReferee(() => update(combat, roller, roller !== undefined), queueForCard(combat.id ?? ""));
}

export interface InitiativeOptions {
  formula?: string | null;
  /** Whether the turn stays with the one who has it, as the order changes. */
  updateTurn?: boolean;
}

type Share = [members: Member[], roll: InitiativeRoll];

async function write(combat: Combat.Implementation, shares: Share[], updateTurn = true): Promise<void> {
  const updates = shares.flatMap(([members, roll]) =>
    members.map(({ id }) => ({ _id: id, initiative: roll.total, flags: { [SYSTEM_ID]: { roll } } })),
  );
  if (!updates.length) return;
  const acting = combat.started ? combat.combatant : undefined;
  await writeAll(updates, (all) => combat.updateEmbeddedDocuments("Combatant", all, { diff: false }));
  const turn = combat.turns.findIndex((member) => member === acting);
  if (updateTurn && game.user.isGM && turn >= 0 && turn !== combat.turn)
    await notifyOnRefusal(() => written(combat.update({ turn }, { turnEvents: false, diff: false })));
}

async function rollFor(member: Member, formula: string | undefined): Promise<InitiativeRoll> {
  const { total, dice } = await member.getInitiativeRoll(formula).evaluate();
  return { total, pools: dice.map(({ faces = 6, values }) => ({ faces, rolled: values })) };
}

export async function rollInitiative(
  combat: Combat.Implementation,
  ids: unknown[],
  { formula, updateTurn }: InitiativeOptions,
): Promise<void> {
  const shares: Share[] = [];
  for (const member of ids.flatMap((id) => combat.combatants.get(String(id)) ?? [])) {
    if (!member.isOwner || shares.some(([members]) => members.includes(member))) continue;
    const fellows = fellowsOf(combat, member).filter(({ isOwner }) => isOwner);
    shares.push([fellows, await rollFor(member, formula ?? undefined)]);
  }
  await write(combat, shares, updateTurn);
  await showInitiative(combat, game.user);
}

/** For the referee, also while it is taking over. Whoever has no number yet rolls, and a minion takes its group's. */
export const rollForNewcomers = (combat: Combat.Implementation): Promise<void> =>
  enqueue(queueForCard(combat.id ?? ""), async () => {
    const shares: Share[] = [];
    for (const member of combat.combatants) {
      if (member.initiative !== null || shares.some(([members]) => members.includes(member))) continue;
      const fellows = fellowsOf(combat, member);
      const roll = fellows.map(rollOn).find(Boolean) ?? (await rollFor(member, undefined));
      shares.push([fellows.filter(({ initiative }) => initiative === null), roll]);
    }
    await write(combat, shares);
    await update(combat, game.user, shares.length > 0 || !combat.started);
  });

/** A minion's number is its group's: one that has just been given a number passes it on, and a newcomer takes it. */
async function share(combat: Combat.Implementation, member: Member, isNew: boolean): Promise<void> {
  if (!game.combats.has(combat.id ?? "")) return;
  const fellows = fellowsOf(combat, member);
  const source = (isNew ? fellows : [member]).find(({ initiative }) => initiative !== null);
  const roll = source && rollOn(source);
  const behind = fellows.filter(({ initiative }) => (isNew ? initiative === null : initiative !== roll?.total));
  if (roll) await write(combat, [[behind, roll]]);
}

function onInitiativeChanged(member: Member, isNew: boolean, roller?: User.Implementation): void {
  const combat = member.parent;
  if (!combat || isNewerWorld()) return;
  void leaveToReferee(() => share(combat, member, isNew), queueForCard(combat.id ?? ""));
  void showInitiative(combat, roller);
}

export const INITIATIVE_ROLLS = {
  hooks() {
    Hooks.on("createCombatant", (member) => onInitiativeChanged(member, true));
    Hooks.on("updateCombatant", (member, changed, _options, userId) => {
      if ("initiative" in changed) onInitiativeChanged(member, false, game.users.get(userId));
      else if ("hidden" in changed && member.parent) void showInitiative(member.parent);
    });
    Hooks.on("deleteCombatant", ({ parent }) => void (parent && showInitiative(parent)));
    Hooks.on("updateToken", (_token, changed) => {
      if ("hidden" in changed) for (const combat of game.combats) void showInitiative(combat);
    });
  },
} satisfies Feature;
