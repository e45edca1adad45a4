// Each actor type and its model.
export { CharacterData as character } from "./character.ts";
export { CreatureData as creature } from "./creature.ts";
export { TrapData as trap } from "./trap.ts";
export { StashData as stash } from "./stash.ts";
