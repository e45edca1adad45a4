import { CONST } from "../../shared/constants.ts";
import type { Data } from "../../shared/protocol.ts";
import { CONFIG } from "../config.ts";
import { SchemaField } from "../data/field.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { seat } from "../state.ts";
import { deepClone, getProperty, mergeObject } from "../utils.ts";
import { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./document.ts";
import { applyChange } from "./effect-changes.ts";
import type { Item } from "./item.ts";
import { common, type EmbeddedCollection, EmbeddedCollectionField, filed, image, typed } from "./schema.ts";
import { dependentsOf, TokenDocument, tokenFields } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends ClientDocument {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare type: string;
  declare img: string;
  declare sort: number;
  declare system: Data;
  declare ownership: Record<string, number>;
  declare prototypeToken: Data & { name: string; actorLink: boolean; texture: { src: string | null } };
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare parent: TokenDocument | null;
  declare private _appliedPhases: Set<string>;

  static override defineSchema() {
    return {
      ...common(),
      ...filed(),
      ...typed("Actor"),
      img: image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new SchemaField(tokenFields()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (!CONFIG.ActiveEffect.legacyTransferral) for (const item of this.items) yield* item.transferredEffects;
  }

  override getUserLevel(user: User = game.user): number {
    return this.token?.baseActor?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  override prepareData(): void {
    if (seat.generation === 13) this._clearEffects();
    super.prepareData();
    if (seat.generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (seat.generation === 14) this._clearEffects();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (seat.generation === 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (seat.generation === 14 && !phase) throw new Error("applyActiveEffects needs a phase in generation 14.");
    if (phase && this._appliedPhases.has(phase)) throw new Error(`The ${phase} effects were already applied.`);
    if (phase) this._appliedPhases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect._changes).filter((change) => change.phase === phase);
    for (const change of changes.toSorted((a, b) => a.priority - b.priority)) {
      mergeObject(this.overrides, applyChange(this, change));
    }
  }

  getRollData(): Data {
    return this.system;
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return game.actors.get(this.id) === this ? dependentsOf(this.id) : [];
  }

  getActiveTokens(linked = false, asDocuments = false): object[] {
    const tokens = game.scenes.viewed?.tokens.filter((token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linked),
    );
    return (tokens ?? []).map((token) => (asDocuments ? token : token.object)).filter((token) => !!token);
  }

  async getTokenDocument(data: Data = {}, context = {}): Promise<TokenDocument> {
    const prototype = deepClone(this._source.prototypeToken as Data);
    const name = (prototype.name as string) || this.name;
    const siblings = game.scenes.viewed?.tokens.filter(({ actorId }) => actorId === this.id) ?? [];
    const isNumbered = prototype.appendNumber && !prototype.actorLink;
    const source = mergeObject(
      { ...prototype, name: isNumbered ? `${name} (${siblings.length + 1})` : name, actorId: this.id },
      data,
    );
    return new (TokenDocument.implementation as typeof TokenDocument)(source, context);
  }

  async toggleStatusEffect(statusId: string, { active }: { active?: boolean } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not a status effect.`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await (ActiveEffect.implementation as typeof ActiveEffect).fromStatusEffect(statusId);
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const { value: current, max } = (isBar ? held : { value: held }) as { value: number; max: number };
    const next = isDelta ? current + value : value;
    const path = `system.${attribute}`;
    const changes = isBar ? { [`${path}.value`]: Math.min(Math.max(next, 0), max) } : { [path]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this);
    return allowed ? this.update(changes) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ "prototypeToken.name": name || this.name, "prototypeToken.texture.src": src });
  }

  protected override _initialize(): void {
    this.statuses ??= new Set();
    this.overrides ??= {};
    this._appliedPhases ??= new Set();
    super._initialize();
  }

  private _clearEffects(): void {
    this.statuses.clear();
    this._appliedPhases.clear();
    this.overrides = {};
  }
}
