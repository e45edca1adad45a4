import type { Data } from "../../shared/protocol.ts";
import { Collection } from "../collection.ts";
import { SchemaField } from "../data/field.ts";
import { ArrayField, BooleanField, DocumentIdField } from "../data/fields.ts";
import { game } from "../game.ts";
import { Grid, type GridData } from "../grid.ts";
import { seat } from "../state.ts";
import { updateDocuments } from "./backend.ts";
import { ClientDocument } from "./document.ts";
import {
  common,
  type EmbeddedCollection,
  EmbeddedCollectionField,
  filed,
  image,
  name,
  number,
  text,
} from "./schema.ts";
import { DEFAULT_LEVEL, type TokenDocument } from "./token.ts";
import type { AmbientLightDocument } from "./ambient-light.ts";
import type { WallDocument } from "./wall.ts";

interface Level {
  _id: string;
  background: { src: string | null };
}

const background = () => new SchemaField({ src: image() });

/** Generation 14's levels are embedded documents. Here they can only be read. */
class LevelsField extends ArrayField {
  constructor() {
    const level = new SchemaField({ _id: new DocumentIdField(), name: name(), background: background() });
    super(level, { initial: () => [{ _id: DEFAULT_LEVEL, name: "Level", background: { src: null } }] });
  }

  override initialize(value: unknown): Collection<Level> {
    return new Collection((value as Level[]).map((level) => [level._id, level]));
  }

  override toObject(value: unknown): unknown {
    return super.toObject([...(value as Iterable<Level>)]);
  }
}

export class Scene extends ClientDocument {
  static override documentName = "Scene" as const;

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare background: Level["background"];
  declare levels: Collection<Level>;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare lights: EmbeddedCollection<AmbientLightDocument>;
  declare walls: EmbeddedCollection<WallDocument>;

  static override defineSchema() {
    return {
      ...common(),
      ...filed(),
      active: new BooleanField(),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      grid: new SchemaField({
        type: number(1, { choices: [0, 1, 2, 3, 4, 5] }),
        size: number(100),
        distance: number(seat.manifest.grid?.distance ?? 1, { positive: true }),
        units: text(seat.manifest.grid?.units),
      }),
      // Neither generation takes a map in the other's shape.
      ...(seat.generation === 13 ? { background: background() } : { levels: new LevelsField() }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      lights: new EmbeddedCollectionField("AmbientLight"),
      tokenVision: new BooleanField({ initial: true }),
      environment: new SchemaField({ darknessLevel: number(0, { min: 0, max: 1 }) }),
    };
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridData);
  }

  /** The padding is a whole number of spaces. Foundry has more in it, and rounds a grid of hexes otherwise. */
  get dimensions(): Record<"width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number> {
    const { width, height, padding, grid } = this;
    const padded = (side: number): number => Math.ceil((side * padding) / grid.size) * grid.size;
    const [sceneX, sceneY] = [padded(width), padded(height)];
    return {
      width: width + 2 * sceneX,
      height: height + 2 * sceneY,
      sceneX,
      sceneY,
      sceneWidth: width,
      sceneHeight: height,
    };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  /** The image that the table draws. */
  get _map(): string | null | undefined {
    return (seat.generation === 13 ? this : this.levels.contents[0])?.background.src;
  }

  /** Until a scene is next activated. */
  async view(): Promise<this> {
    if (this.isView || !Reflect.get(seat.half.canvas, "ready")) return this;
    game.scenes._chosen = this.id;
    seat.half.drawCanvas?.();
    return this;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (changes.active) game.scenes._chosen = null;
    super._onUpdate(changes, options, userId);
  }

  async activate(): Promise<this | undefined> {
    if (this.active) return this;
    const updates = game.scenes.map(({ id }) => ({ _id: id, active: id === this.id }));
    return (await updateDocuments("Scene", updates, {})).includes(this) ? this : undefined;
  }
}
