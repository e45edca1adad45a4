import { hasExpired, startOf } from "../compat.ts";
import { bearerOf, startFor } from "../play/effects/time.ts";

export class RuleOfCoolEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Foundry 14 may mark an effect as expired in memory, by its own count (foundryvtt/foundryvtt#13743). */
  override get isSuppressed(): boolean {
    return Boolean(foundry.utils.getProperty(this, "system.isSuppressed") ?? hasExpired(this));
  }

  /** Foundry would start it in the fight on this user's screen, which need not be its bearer's. */
  protected override _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | void> {
    if (!startOf(this)) this.updateSource(startFor(bearerOf(this.parent, this.transfer)));
    return super._preCreate(...args);
  }
}
