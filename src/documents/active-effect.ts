import { changesOf, hasExpired, showLastingIcon, startOf } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { onlyIfOf } from "../data/effect.ts";
import { nameOf } from "../data/gate.ts";
import { migrateFormat2Effect } from "../data/migrations/format-2-effect.ts";
import { isCharacter } from "../data/world.ts";
import { notify, t } from "../i18n.ts";
import { readList } from "../input.ts";
import { isSameJson } from "../json.ts";
import { bearerOf, startFor } from "../play/core/time.ts";
import { updateOptionsOf } from "../play/core/update-options.ts";
import { recordDeletion, standsForNoHealth } from "../play/history/effects.ts";
import { hasEnded } from "../play/history/gifts.ts";
import { notifyOnRefusal } from "../refusal.ts";
import { isSatisfied } from "../rules/conditions.ts";

/** Only the GM declares a death, or takes one back. */
function mayChange(statuses: Iterable<unknown>): boolean {
  const isAllowed = game.user.isGM || ![...statuses].includes("dead");
  if (!isAllowed) notify("warn", t("Refusal.onlyGMsDeath"));
  return isAllowed;
}

const newGift = (): object => ({ flags: { [SYSTEM_ID]: { gift: foundry.utils.randomID(), ended: false } } });

/** Nobody is Prone twice. Of the effects that give one condition and the same numbers, the first that is switched on counts. */
function isRepeatedCondition(effect: ActiveEffect.Implementation): boolean {
  const { parent, statuses } = effect;
  if (!(parent instanceof Actor) || statuses.size !== 1 || !changesOf(effect).additions.length) return false;
  const isSame = (other: ActiveEffect.Implementation): boolean =>
    !other.disabled &&
    other.statuses.size === 1 &&
    statuses.has([...other.statuses].join()) &&
    isSameJson(changesOf(other), changesOf(effect));
  return (parent.effects.find(isSame) ?? effect) !== effect;
}

/** Foundry asks this before it has worked out the bearer's statuses, so they are read from the other effects. */
function isHeldBack(effect: ActiveEffect.Implementation): boolean {
  const [onlyIf, bearer] = [onlyIfOf(effect), bearerOf(effect.parent, effect.transfer)];
  if (!onlyIf || !bearer) return false;
  const gives = (other: ActiveEffect.Implementation, condition: string): boolean =>
    other.statuses.has(condition) && !onlyIfOf(other) && other.active;
  return !isSatisfied(onlyIf, (condition) => [...bearer.allApplicableEffects()].some((each) => gives(each, condition)));
}

export class RuleOfCoolEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    migrateFormat2Effect(source);
    return super.migrateData(source);
  }

  /** Foundry 14 may mark an effect as expired in memory, by its own count (foundryvtt/foundryvtt#13743). */
  override get isSuppressed(): boolean {
    if ((this.statuses.has("dead") && this.parent instanceof Item) || isHeldBack(this)) return true;
    return (
      isRepeatedCondition(this) || Boolean(foundry.utils.getProperty(this, "system.isSuppressed") ?? hasExpired(this))
    );
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.statuses.size) showLastingIcon(this);
  }

  /** Foundry would start it in the fight on this user's screen, which need not be its bearer's. */
  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | void> {
    if (!mayChange(this.statuses)) return false;
    if (!startOf(this)) this.updateSource(startFor(bearerOf(this.parent, this.transfer)));
    // A copy of an effect is a gift of its own.
    if (this.parent instanceof Actor && !updateOptionsOf(args[1]).recorded) this.updateSource(newGift());
    return super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean | void> {
    const [changes, operation] = args;
    const { statuses, disabled } = changes;
    // An item's effect that had ended, and is started again by hand, is a new gift.
    const isRestarted = disabled === false || foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}.ended`) === false;
    if (hasEnded(this) && isRestarted && !updateOptionsOf(operation).recorded)
      foundry.utils.mergeObject(changes, newGift());
    return mayChange([...this.statuses, ...readList(statuses)]) && super._preUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean | void> {
    const { parent } = this;
    if (isCharacter(parent) && !updateOptionsOf(args[0]).recorded && standsForNoHealth(this, parent)) {
      notify("warn", t("Refusal.staysDown", { name: nameOf(parent) }));
      return false;
    }
    return mayChange(this.statuses) && super._preDelete(...args);
  }

  /** It runs once no module has refused the deletion. */
  protected static override async _preDeleteOperation(
    ...args: Parameters<(typeof ActiveEffect)["_preDeleteOperation"]>
  ): Promise<boolean | void> {
    if ((await super._preDeleteOperation(...args)) === false) return false;
    const [effects, operation] = args;
    const { parent } = operation;
    if (!isCharacter(parent) || updateOptionsOf(operation).recorded) return;
    return (await notifyOnRefusal(() => recordDeletion(parent, effects))) ?? false;
  }
}
