// Each actor type and its model.
export { CharacterData as character, CharacterData as creature } from "./character.ts";
export { TrapData as trap } from "./trap.ts";
