import { CONST } from "../../shared/constants.ts";
import { applyDelta } from "../../shared/delta.ts";
import type { Data, Source } from "../../shared/protocol.ts";
import { CONFIG } from "../config.ts";
import { SchemaField } from "../data/field.ts";
import { ArrayField, BooleanField, DocumentIdField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { game } from "../game.ts";
import type { Offset } from "../grid.ts";
import { Hooks } from "../hooks.ts";
import { seat } from "../state.ts";
import { deepClone, getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import { common, image, number, text } from "./schema.ts";
import { afterMove, beforeMove, move, type MoveOptions, stopMovement } from "./token-movement.ts";
import { filledIn, type MeasuredWaypoint, type Position, positionOf, stepsFrom, type Waypoint } from "./token-path.ts";
import type { User } from "./user.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

const bar = (initial: string | null = null) =>
  new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });

export const tokenFields = () => ({
  name: text(),
  actorLink: new BooleanField(),
  appendNumber: new BooleanField(),
  prependAdjective: new BooleanField(),
  lockRotation: new BooleanField(),
  rotation: number(0),
  disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
  displayName: number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) }),
  displayBars: number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) }),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: new SchemaField({ src: image(CONST.DEFAULT_TOKEN) }),
  sight: new SchemaField({ enabled: new BooleanField(), range: number(0) }),
  light: new SchemaField({ dim: number(0), bright: number(0), angle: number(360), negative: new BooleanField() }),
  bar1: bar(seat.manifest.primaryTokenAttribute),
  bar2: bar(seat.manifest.secondaryTokenAttribute),
  flags: new ObjectField(),
});

/** By their actor's id. As in Foundry, each token made for a scene is here, even an unsaved copy or a deleted one. */
const dependents = new Map<string | null, Set<TokenDocument>>();

export const dependentsOf = (actorId: string): TokenDocument[] => [...(dependents.get(actorId) ?? [])];

export class TokenDocument extends ClientDocument {
  static override documentName = "Token" as const;

  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare disposition: number;
  declare texture: { src: string | null };
  declare light: { dim: number; bright: number };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare parent: Scene | null;
  declare _drawnAt: Position | undefined;
  declare private _actor: Actor | undefined;

  static override defineSchema() {
    return {
      ...common(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      hidden: new BooleanField(),
      x: number(0),
      y: number(0),
      elevation: number(0),
      _movementHistory: new ArrayField(new ObjectField()),
      ...(seat.generation === 14 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL }) }),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!this._actor) {
      const value = CONFIG.Actor.documentClass.fromSource(this._actorSource(base), {
        parent: this,
        dropInvalidEmbedded: true,
      });
      Object.defineProperty(this, "_actor", { value });
    }
    return this._actor ?? null;
  }

  get object(): object | null {
    return this.parent?.isView ? seat.half.tokenObject(this) : null;
  }

  /** An unsaved or a deleted token has an `object` too, but is not drawn. */
  get rendered(): boolean {
    return this.parent?.tokens.get(this.id) === this && this.object !== null;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  override getUserLevel(user: User = game.user): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }

  getOccupiedGridSpaceOffsets(place: Partial<Record<"x" | "y" | "width" | "height", number>> = {}): Offset[] {
    const { x = this.x, y = this.y, width = this.width, height = this.height } = place;
    return this.parent?.grid._offsetsUnder({ x, y, width, height }) ?? [];
  }

  getBarAttribute(name: "bar1" | "bar2") {
    const { attribute } = this[name];
    const held = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: true };
    const { value, max } = (held ?? {}) as { value?: number; max?: number };
    if (value === undefined || max === undefined) return null;
    const system: unknown = this.actor?.system;
    const editable = system instanceof DataModel && system.schema.getField(`${attribute}.value`) instanceof NumberField;
    return { type: "bar", attribute, value, max, editable };
  }

  /** Where it stands, wherever it is drawn. */
  get _position(): Position {
    return positionOf(this._source as Source & Position);
  }

  get movementHistory(): MeasuredWaypoint[] {
    return this._source._movementHistory as MeasuredWaypoint[];
  }

  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }

  getCompleteMovementPath(waypoints: Partial<Waypoint>[]): Waypoint[] {
    const [first, ...rest] = filledIn(this._position, waypoints);
    return first ? [first, ...stepsFrom(first, rest, this.parent!)] : [];
  }

  move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], options: MoveOptions = {}): Promise<boolean> {
    const { method, autoRotate, showRuler, constrainOptions, ...operation } = options;
    return move(this, { waypoints: [waypoints].flat(), method, autoRotate, showRuler, constrainOptions }, operation);
  }

  stopMovement(): boolean {
    return stopMovement(this);
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const isMove = "movement" in options;
    beforeMove(this, changes, options);
    // A move that came to nothing sends nothing.
    if (isMove && Object.keys(changes).every((key) => key === "_id")) return false;
    return super._preUpdate(changes, options, user);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const combat of userId === game.userId ? game.combats : []) {
      const ids = combat.combatants.filter(({ tokenId }) => tokenId === this.id).map(({ id }) => id);
      if (ids.length) void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("delta" in changes || "actorId" in changes) this._rebuildActor();
    if ("delta" in changes) this._onRelatedUpdate();
    super._onUpdate(changes, options, userId);
    afterMove(this, options, userId);
  }

  /** Without a place, the animation is over. */
  _drawAt(place: Position | undefined): void {
    Object.defineProperty(this, "_drawnAt", { value: place && positionOf(place), configurable: true });
    Object.assign(this, this._drawnAt ?? this._position);
    if (this.object) Hooks.callAll("refreshToken", this.object, { refreshPosition: true });
  }

  /** Its actor has changed. The token is not prepared again for that. */
  _onRelatedUpdate(): void {}

  override _closeApps(): void {
    this._actor?._closeApps();
    super._closeApps();
  }

  _storeDelta(delta: Data): void {
    this._source.delta = delta;
    this._exposeDelta();
  }

  /** Foundry's delta is a document. Of its methods, this one has only `update`. */
  private _exposeDelta(): void {
    const value = (changes: Data, options?: Data) => this.update({ delta: changes }, options);
    Object.assign(this, { delta: Object.defineProperty(deepClone(this._source.delta), "update", { value }) });
  }

  _rebuildActor(): void {
    if (!this._actor || !this.baseActor) return;
    this._actor._replaceSource(this._actorSource(this.baseActor));
    this._actor.render();
  }

  protected override _initialize(): void {
    const before = this.actorId;
    super._initialize();
    Object.assign(this, this._drawnAt);
    this._exposeDelta();
    if (!this.parent || this.actorId === before) return;
    dependents.get(before)?.delete(this);
    dependents.set(this.actorId, (dependents.get(this.actorId) ?? new Set<TokenDocument>()).add(this));
  }

  private _actorSource(base: Actor): Source {
    return applyDelta(base._source, this._source.delta as Data);
  }
}
