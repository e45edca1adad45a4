import { CONST } from "../../shared/constants.ts";
import { ArrayField, DocumentIdField, ObjectField, SetField } from "../data/fields.ts";
import { seat } from "../state.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import { number } from "./schema.ts";

const oneOf = (choices: object, initial = 0) => number(initial, { choices: Object.values(choices) });

export class WallDocument extends ClientDocument {
  static override documentName = "Wall" as const;

  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare dir: number;
  declare door: number;
  declare ds: number;
  declare parent: Scene | null;

  static override defineSchema() {
    const sense = () => oneOf(CONST.WALL_SENSE_TYPES, CONST.WALL_SENSE_TYPES.NORMAL);
    return {
      _id: new DocumentIdField(),
      c: new ArrayField(number(0, { integer: true })),
      move: oneOf(CONST.WALL_MOVEMENT_TYPES, CONST.WALL_MOVEMENT_TYPES.NORMAL),
      sight: sense(),
      light: sense(),
      sound: sense(),
      dir: oneOf(CONST.WALL_DIRECTIONS),
      door: oneOf(CONST.WALL_DOOR_TYPES),
      ds: oneOf(CONST.WALL_DOOR_STATES),
      flags: new ObjectField(),
      ...(seat.generation === 14 && { levels: new SetField(new DocumentIdField()) }),
    };
  }
}
