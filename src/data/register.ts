import { CharacterData } from "./actor/character.ts";
import { TrapData } from "./actor/trap.ts";
import { NoteCardData } from "./card/note-card.ts";
import { RollCardData } from "./card/roll-card.ts";
import { VoteCardData } from "./card/vote-card.ts";
import { AbilityData, ArmorData, GearData, OriginData, SpellData, WeaponData } from "./item/items.ts";
import { TaskData } from "./item/task.ts";

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, creature: CharacterData, trap: TrapData });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: WeaponData,
    armor: ArmorData,
    spell: SpellData,
    ability: AbilityData,
    origin: OriginData,
    gear: GearData,
    task: TaskData,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { roll: RollCardData, vote: VoteCardData, note: NoteCardData });

  const tracked = { bar: ["health", "pain"], value: ["level", "moment"] };
  Object.assign(CONFIG.Actor, {
    trackableAttributes: { character: tracked, creature: tracked, trap: { bar: [], value: [] } },
  });
}
