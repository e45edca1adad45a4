import type { Data } from "../../shared/protocol.ts";
import { CONFIG } from "../config.ts";
import { BooleanField } from "../data/fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { seat } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { expireEffects } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { updateDocuments } from "./backend.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import {
  common,
  type EmbeddedCollection,
  EmbeddedCollectionField,
  ForeignDocumentField,
  number,
  typed,
} from "./schema.ts";
import type { User } from "./user.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends ClientDocument {
  static override documentName = "Combat" as const;

  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override get visible(): boolean {
    return true;
  }

  override getUserLevel(_user?: User): number {
    return 0;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    // After a change of turn, `_onUpdate` still needs the old state.
    const turnChanged = this.current && (this.current.round !== this.round || this.current.turn !== this.turn);
    if (!turnChanged) this.current = this._state();
  }

  setupTurns(): Combatant[] {
    // oxlint-disable-next-line typescript/unbound-method -- Foundry may call it without `this`
    return (this.turns = this.combatants.contents.toSorted(this._sortCombatants));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.isToken) return this.combatants.filter(({ token }) => token === actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  /** It is the only active one of those on this seat's scene, and of those on none. */
  async activate(): Promise<this> {
    const others = game.combats.combats.filter(({ active }) => active).map(({ id }) => ({ _id: id, active: false }));
    await updateDocuments(
      "Combat",
      [...others.filter(({ _id }) => _id !== this.id), { _id: this.id, active: true }],
      {},
    );
    return this;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = this._firstFrom((this.turn ?? -1) + 1);
    if (!this.started || turn < 0) return this.nextRound();
    return this._move("combatTurn", this.round, turn);
  }

  nextRound(): Promise<this> {
    return this._move("combatRound", this.round + 1, Math.max(0, this._firstFrom(0)));
  }

  /** Skip Defeated holds only going forwards (foundryvtt/foundryvtt#11480). */
  private _firstFrom(turn: number): number {
    const { skipDefeated } = game.settings.get("core", "combatTrackerConfig") as { skipDefeated?: boolean };
    return this.turns.findIndex(({ isDefeated }, index) => index >= turn && !(skipDefeated && isDefeated));
  }

  async previousTurn(): Promise<this> {
    if (this.turn) return this._move("combatTurn", this.round, this.turn - 1);
    return this.round > 1 ? this._move("combatRound", this.round - 1, this.turns.length - 1) : this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this._unrolled().map(({ id }) => id));
  }

  rollNPC(): Promise<this> {
    return this.rollInitiative(this._unrolled().flatMap(({ id, isNPC }) => (isNPC ? id : [])));
  }

  private _unrolled(): Combatant[] {
    return this.combatants.filter(({ initiative, isOwner }) => isOwner && initiative === null);
  }

  async rollInitiative(ids: string[]): Promise<this> {
    const acting = this.combatant;
    const updates: Data[] = [];
    const messages: object[] = [];
    for (const combatant of ids.map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { id, actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll().evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const flavor = game.i18n.format("COMBAT.RollsInitiative", { name: escapeHTML(name) });
      const data = { speaker, flavor, flags: { core: { initiativeRoll: true } } };
      const privately = seat.generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" };
      updates.push({ _id: id, initiative: roll.total });
      messages.push((await roll.toMessage(data, { create: false, ...(hidden ? privately : {}) })) as object);
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (acting) await this.update({ turn: this.turns.indexOf(acting) }, { turnEvents: false });
    await ChatMessage.createDocuments(messages);
    return this;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    const [previous, current] = [this.current, this._state()];
    Object.assign(this, { previous, current });
    if (options.turnEvents === false) return;
    if (game.user.isActiveGM) void this._runTurnEvents(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void expireEffects("combatEnd");
  }

  protected _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  private async _runTurnEvents(from: TurnState, to: TurnState): Promise<void> {
    if ((to.round - from.round || (to.turn ?? 0) - (from.turn ?? -1)) <= 0) return;
    const [ending, starting] = [from, to].map(({ combatantId }) => this.combatants.get(combatantId));
    if (starting?.token?.movementHistory.length) void starting.token.clearMovementHistory();
    if (ending && from.round > 0) await expireEffects("turnEnd", ending);
    if (to.round > from.round) {
      await expireEffects(from.round > 0 ? "roundEnd" : "combatStart");
      await expireEffects("roundStart");
    }
    if (starting) await expireEffects("turnStart", starting);
  }

  private _state(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  private async _move(hook: string, round: number, turn: number): Promise<this> {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + turn - (this.turn ?? 0);
    const changes = { round, turn };
    const options = {
      direction: Math.sign(turns) || 1,
      worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime },
    };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
