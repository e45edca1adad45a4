import type { Data } from "../../shared/protocol.ts";
import { CONFIG } from "../config.ts";
import { BooleanField, HTMLField, SetField, StringField } from "../data/fields.ts";
import { game } from "../game.ts";
import { unavailable } from "../guard.ts";
import { seat } from "../state.ts";
import { deepClone, getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument } from "./document.ts";
import type { Change } from "./effect-changes.ts";
import {
  CHANGE_MODES,
  CHANGE_PRIORITIES,
  effectFields13,
  effectFields14,
  migrateEffectTo14,
  UNIT_SECONDS,
} from "./effect-schema.ts";
import type { Item } from "./item.ts";
import { common, image, name, number, text, typed } from "./schema.ts";
import type { User } from "./user.ts";

interface Clock {
  amount: number | null;
  units: string;
  start: Partial<Record<"time" | "round" | "turn", number | null> & Record<"combat" | "combatant", string | null>>;
}

type StoredChange = Omit<Change, "priority"> & { mode?: number; priority: number | null };

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect" as const;

  declare img: string | null;
  declare description: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare system: Data;
  declare duration: Data & { remaining: number | null; label: string };
  declare parent: Actor | Item | null;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      ...(seat.generation === 13 ? effectFields13() : effectFields14()),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: new BooleanField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      tint: text("#ffffff"),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(name()),
      sort: number(0, { integer: true }),
    };
  }

  static override migrateData(source: Data): Data {
    if (seat.generation === 14) migrateEffectTo14(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, context = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not a status effect.`);
    if ("label" in status || "icon" in status) unavailable("A status effect's label or icon");
    const statuses = [...new Set([statusId, ...((status.statuses ?? []) as string[])])];
    if (statuses.length > 1 && !status._id) throw new Error(`"${statusId}" has implicit statuses, and needs an _id.`);
    return new this({ ...deepClone(status), name: game.i18n.localize(status.name), statuses }, context);
  }

  get target(): Actor | Item | null {
    const { parent } = this;
    return parent?.documentName === "Item" && this.transfer ? (parent as Item).actor : parent;
  }

  /** Of the effects that give a status. Unless it is told otherwise, 14 shows only one that has a duration. */
  get _showsIcon(): boolean {
    if (!this.statuses.size || seat.generation === 13) return this.statuses.size > 0;
    const { showIcon } = this as { showIcon?: number };
    return showIcon === 2 || (showIcon === 1 && Boolean((this._source.duration as Data).value));
  }

  get isSuppressed(): boolean {
    return Boolean(this.system.isSuppressed ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get _changes(): Change[] {
    const stored = getProperty(this, seat.generation === 13 ? "changes" : "system.changes") as StoredChange[];
    return stored.map(({ mode, ...change }) => {
      const type = change.type ?? CHANGE_MODES[mode ?? 0];
      return { ...change, type, priority: change.priority ?? CHANGE_PRIORITIES[type as "add"] ?? 0 };
    });
  }

  override prepareDerivedData(): void {
    if (seat.generation === 14) this.duration.value ??= Infinity;
    Object.defineProperties(this.duration, {
      remaining: { get: () => this._remaining(), configurable: true },
      label: { get: () => this._label(), configurable: true },
    });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (this.parent?.documentName === "Actor") {
      this.updateSource({ transfer: false });
      this._stampStart();
    }
    return super._preCreate(data, options, user);
  }

  _stampStart(): void {
    if (typeof this._clock.start.time === "number") return;
    const time = game.time.worldTime;
    const { id: combat = null, round = null, turn = null, combatant } = game.combat ?? {};
    if (seat.generation === 14) this.updateSource({ start: { time, combat, round, turn, combatant: combatant?.id } });
    else this.updateSource({ duration: { startTime: time, startRound: round, startTurn: turn } });
  }

  /** Generation 14 expires an effect once its time is up and its event comes. Outside combat, time alone decides. */
  _expiresOn(event: string, turnTaker?: Combatant): boolean {
    const { expiry, expired } = this.duration;
    // Without a value there is no time to wait for, so only an effect that also has no event lasts for ever.
    const timed = this._clock.amount !== null;
    if (expired || (timed && (this._remaining() ?? 0) > 0)) return false;
    if (event === "time") return timed && (!expiry || !(this.target as Actor).inCombat);
    // The turn that counts is the one in which the effect started, whoever bears it.
    const { combatant } = this._clock.start;
    const isItsTurn = combatant ? turnTaker?.id === combatant : turnTaker?.actor === this.target;
    return expiry === event && (!event.startsWith("turn") || isItsTurn);
  }

  private get _clock(): Clock {
    const duration = this._source.duration as Record<string, number | null>;
    if (seat.generation === 14) {
      const { value: amount, units } = this._source.duration as { value: number | null; units: string };
      return { amount, units, start: this._source.start ?? {} };
    }
    const units = ["seconds", "rounds", "turns"].find((each) => duration[each]) ?? "seconds";
    const start = { time: duration.startTime, round: duration.startRound, turn: duration.startTurn };
    return { amount: duration[units] || null, units, start };
  }

  private _remaining(): number | null {
    const { amount, units, start } = this._clock;
    if (amount === null) return seat.generation === 14 ? Infinity : null;
    const seconds = game.time.worldTime - (start.time ?? game.time.worldTime);
    const perUnit = UNIT_SECONDS[units];
    if (perUnit) return amount - seconds / perUnit;
    const combat = game.combats.get(start.combat) ?? game.combat;
    if (!combat?.started || !start.round) {
      const length = units === "rounds" ? CONFIG.time.roundTime : CONFIG.time.turnTime;
      return seat.generation === 14 && length ? amount - Math.floor(seconds / length) : amount;
    }
    const rounds = combat.round - start.round;
    return (
      amount - (units === "rounds" ? rounds : rounds * combat.turns.length + (combat.turn ?? 0) - (start.turn ?? 0))
    );
  }

  private _label(): string {
    const { amount, units } = this._clock;
    if (amount === null) return game.i18n.localize("PRACTICE.Duration.none");
    const count = Math.max(0, Math.ceil((this._remaining() ?? 0) * (UNIT_SECONDS[units] ?? 1)));
    return game.i18n.format(`PRACTICE.Duration.${units in UNIT_SECONDS ? "seconds" : units}`, { count });
  }
}

export async function expireEffects(event: string, turnTaker?: Combatant): Promise<void> {
  const action = CONFIG.ActiveEffect.expiryAction;
  if (!action || !game.user.isActiveGM) return;
  const tokenActors = game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => token.actor));
  for (const actor of new Set([...game.actors, ...tokenActors])) {
    for (const effect of Array.from(actor?.allApplicableEffects() ?? [])) {
      if (!effect._expiresOn(event, turnTaker)) continue;
      await (action === "delete" ? effect.delete() : effect.update({ "duration.expired": true }));
    }
  }
}
