import { SYSTEM_ID } from "../constants.ts";
import { readList } from "../input.ts";
import { actingIn, byTurn } from "../play/core/fight.ts";
import { rollInitiative, type InitiativeOptions } from "../play/features/initiative.ts";
import { notifyOnRefusal } from "../refusal.ts";

export class RuleOfCoolCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Roll All, Roll NPCs and a combatant's own button all end here. */
  override async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    await notifyOnRefusal(() => rollInitiative(this, readList(ids), options));
    return this;
  }

  override nextTurn(): Promise<this> {
    return moveFrom(this, actingIn(this).at(-1), () => super.nextTurn());
  }

  override previousTurn(): Promise<this> {
    return moveFrom(this, actingIn(this)[0], () => super.previousTurn());
  }

  /** Notes the scene that `isLeft` goes by. Foundry would refuse a player's End Turn if it changed a flag. */
  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): Promise<boolean | void> {
    const [changed] = args;
    if (game.user.isGM && ("round" in changed || "turn" in changed))
      foundry.utils.setProperty(changed, `flags.${SYSTEM_ID}.activeScene`, game.scenes.active?.id ?? "");
    return super._preUpdate(...args);
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byTurn(a, b);
  }
}

/** Foundry steps one combatant on from `turn`. Started at a group's edge, it leaves the group, and keeps all its own rules. */
async function moveFrom<Moved>(
  combat: Combat.Implementation,
  edge: Combatant.Implementation | undefined,
  move: () => Promise<Moved>,
): Promise<Moved> {
  if (edge) combat.turn = combat.turns.indexOf(edge);
  try {
    return await move();
  } finally {
    combat.turn = combat._source.turn;
  }
}
