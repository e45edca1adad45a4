import { isCharacter } from "../data/world.ts";
import { hasLastStand } from "../play/features/turns.ts";

export class RuleOfCoolCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Skip Defeated goes by this. Whoever may yet win a last stand keeps their turn, unless the tracker itself marks them. */
  override get isDefeated(): boolean {
    return super.isDefeated && (this.defeated || !isCharacter(this.actor) || !hasLastStand(this.actor));
  }
}
