import type { Visibility } from "../compat.ts";
import { iconPath } from "../constants.ts";
import * as ACTOR_MODELS from "../data/actor/index.ts";
import { nameOf } from "../data/gate.ts";
import { showCounts, stateOf } from "../data/history/history.ts";
import { health } from "../data/history/kinds/health.ts";
import { maneuverOf, MANEUVERS } from "../data/maneuvers.ts";
import { total } from "../data/modifier.ts";
import { refusesJunk } from "../data/system-data.ts";
import { among, isCharacter, isGoods, isItem, isStash, isTrap, typeOf, type Character } from "../data/world.ts";
import { t } from "../i18n.ts";
import { readChoice } from "../input.ts";
import { targetedActors, targetedSubject } from "../play/core/party.ts";
import { enqueue, queueFor } from "../play/core/queues.ts";
import { fileActor } from "../play/core/roster.ts";
import { TAB, updateOptionsOf } from "../play/core/update-options.ts";
import { followLevel } from "../play/features/levels/following.ts";
import { levelUp, takeLevelBack } from "../play/features/levels/levels.ts";
import { declare } from "../play/features/requests.ts";
import { takeRest } from "../play/features/rests.ts";
import { springTrap } from "../play/features/traps.ts";
import { recordTyped } from "../play/history/write.ts";
import type { RollConfig, RollOptions, Typed } from "../play/roll/config.ts";
import { visibilityOf } from "../play/roll/post.ts";
import { roll } from "../play/roll/roll.ts";
import { notifyOnRefusal, Refusal } from "../refusal.ts";
import { healthOf } from "../rules/history.ts";
import { ATTRIBUTES, statModifier, STATS } from "../rules/index.ts";
import { rollWhenSaved, type Rolled } from "./rolling.ts";

type TestOptions = RollOptions & { attribute: string; difficulty?: Typed };
type CheckOptions = RollOptions & { target?: Typed };

const aimedAt = ({ target, ...options }: CheckOptions): Partial<RollConfig> => ({ difficulty: target, ...options });

/** Each roll method rolls at once and resolves to its card, or tells the user why not and resolves to undefined. */
export class RuleOfCoolActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = data?.type ?? "character";
    if (!(type in ACTOR_MODELS)) return super.getDefaultArtwork(data);
    const img = iconPath(type);
    return { img, texture: { src: img } };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    fileActor(this);
    showCounts(this);
  }

  /** Health follows from the wounds and the maximum, which is known only once effects have been applied. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const actor of among([this], isCharacter)) {
      const [bar, hurt] = [actor.system.health, stateOf(actor, health)];
      if (hurt) bar.value = healthOf(hurt, bar.max);
    }
  }

  rollTest(options: TestOptions): Rolled {
    return rollFor(this, { ...options, kind: "test" });
  }

  rollSave(options: TestOptions): Rolled {
    return rollFor(this, { ...options, kind: "save" });
  }

  rollContest(options?: TestOptions & { opponent?: Actor.Implementation; against?: string }): Rolled {
    return rollFor(this, {
      ...options,
      kind: "contest",
      subject: options?.opponent,
    });
  }

  rollCheck(options: CheckOptions & { stat?: string; skills?: string[] } = {}): Rolled {
    return rollFor(this, { ...aimedAt(options), kind: "check" });
  }

  /** An unarmed or improvised attack. */
  rollStrike(
    options: RollOptions & { kind?: string; targets?: Actor.Implementation[]; difficulty?: Typed } = {},
  ): Rolled {
    return rollFor(this, {
      ...options,
      kind: "use",
      reach: options.kind,
      targets: options.targets ?? targetedActors(),
    });
  }

  maneuver(key: string, options: RollOptions & { targets?: Actor.Implementation[] } = {}): Rolled {
    return rollWhenSaved(options, () => {
      const actor = asCharacter(this);
      const item = maneuverOf(actor, readChoice(key, t("Field.maneuver"), MANEUVERS));
      return roll({ ...options, actor, kind: "use", item, targets: options.targets ?? targetedActors() });
    });
  }

  rollSearch(options: CheckOptions = {}): Rolled {
    return rollFor(this, { ...aimedAt(options), kind: "search" });
  }

  rollInterrogation(options: CheckOptions & { subject?: Actor.Implementation; skill?: string } = {}): Rolled {
    const { subject, skill = "" } = options;
    return rollFor(this, { ...aimedAt(options), kind: "interrogate", subject, skills: [skill] });
  }

  /** Disarms the trap, or sets it with `arm`. */
  rollTrap(options: CheckOptions & { trap?: Actor.Implementation; arm?: boolean } = {}): Rolled {
    return rollFor(this, { ...aimedAt(options), kind: options.arm ? "arm" : "disarm", subject: options.trap });
  }

  declare(words: string, options: { visibility?: Visibility; throws?: boolean } = {}): Rolled {
    return rollWhenSaved(options, () => declare(asCharacter(this), words, options));
  }

  spring(options: { targets?: Actor.Implementation[]; visibility?: Visibility } = {}): Rolled {
    const { targets = targetedActors() } = options;
    return rollWhenSaved({}, () =>
      isTrap(this) ? springTrap(this, targets, { visibility: visibilityOf(options) }) : undefined,
    );
  }

  takeBreather(): Promise<void> {
    return notifyOnRefusal(() => takeRest([asCharacter(this)], "breather"));
  }

  restForTheNight(): Promise<void> {
    return notifyOnRefusal(() => takeRest([asCharacter(this)], "night"));
  }

  levelUp(): Promise<void> {
    return notifyOnRefusal(() => levelUp([asCharacter(this)]));
  }

  takeLevelBack(): Promise<void> {
    return notifyOnRefusal(() => takeLevelBack([asCharacter(this)]));
  }

  override getRollData(): Record<string, unknown> {
    const [actor] = among([this], isCharacter);
    if (!actor) return { ...super.getRollData() };
    const { system } = actor;
    return {
      ...super.getRollData(),
      ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, system.bonusOf(attribute)])),
      ...Object.fromEntries(STATS.map((stat) => [stat, statModifier(system.stats[stat].score)])),
      defense: system.defense,
      initiative: total(system.initiativeModifiers),
    };
  }

  /** Armor lends its effects only while worn, and an empty stack none. A trap's are meant for its victims. */
  override *allApplicableEffects(): Generator<ActiveEffect.Implementation, void, undefined> {
    if (isTrap(this) || isStash(this)) return;
    for (const effect of super.allApplicableEffects()) {
      const { parent } = effect;
      if (isItem(parent, "armor") ? parent.system.isWorn : !isGoods(parent) || parent.system.quantity > 0) yield effect;
    }
  }

  /** A bar shows a track with what effects add, and that part is not to be stored. */
  override modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const [group, key = ""] = attribute.split(".");
    const [actor] = among([this], isCharacter);
    // A second `-3` counts from where the first leaves it.
    return enqueue(queueFor(this, "bars"), () => {
      const shown = group === "tracks" && actor?.system.tracks[key];
      if (!actor || !shown) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
      const change = isDelta ? value : value - shown.value;
      return super.modifyTokenAttribute(attribute, actor.system.ownTrack(key).value + change, false, isBar);
    });
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if (refusesJunk(args[0], CONFIG.Actor.dataModels) || (await super._preCreate(...args)) === false) return false;
    const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
    const character = typeOf(this) === "character";
    const defaults = {
      prototypeToken: {
        actorLink: character || isStash(this),
        appendNumber: typeOf(this) === "creature",
        lockRotation: true,
        displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
        ...(character && { disposition: FRIENDLY, sight: { enabled: true } }),
        ...((isTrap(this) || isStash(this)) && { disposition: NEUTRAL }),
      },
    };
    // What the creator gave, such as a copied actor's token, wins.
    const given: { prototypeToken?: object } = foundry.utils.expandObject(args[0]);
    this.updateSource(foundry.utils.mergeObject(defaults, { prototypeToken: given.prototypeToken ?? {} }));
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, operation] = args;
    // A macro's `noHook` skips the hook that would say which tab wrote.
    const options = Object.assign(updateOptionsOf(operation), { tab: TAB });
    if (!options.restores && operation.recursive)
      for (const actor of among([this], isCharacter)) followLevel(actor, changes);
    // An import replaces the history too.
    if (!options.recorded && operation.recursive) recordTyped(this, changes, options);
  }
}

function asCharacter(actor: Actor.Implementation): Character {
  if (!isCharacter(actor)) throw new Refusal("cannotRoll", { name: nameOf(actor) });
  return actor;
}

const rollFor = (actor: Actor.Implementation, config: Omit<RollConfig, "actor">): Rolled =>
  rollWhenSaved(config, () =>
    roll({ ...config, actor: asCharacter(actor), subject: config.subject ?? targetedSubject(config.kind) }),
  );
