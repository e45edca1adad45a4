import { BeingModel } from "./actor/character.ts";
import { NoteModel, RollCardModel, VoteCardModel } from "./card/models.ts";
import { AbilityModel, ArmorModel, GearModel, OriginModel, SpellModel, WeaponModel } from "./item/items.ts";
import { TaskModel } from "./item/task.ts";
import { TrapModel } from "./actor/trap.ts";

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { character: BeingModel, creature: BeingModel, trap: TrapModel });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: WeaponModel,
    armor: ArmorModel,
    spell: SpellModel,
    ability: AbilityModel,
    origin: OriginModel,
    gear: GearModel,
    task: TaskModel,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { roll: RollCardModel, vote: VoteCardModel, note: NoteModel });

  const tracked = { bar: ["health", "pain"], value: ["level", "moment"] };
  Object.assign(CONFIG.Actor, {
    trackableAttributes: { character: tracked, creature: tracked, trap: { bar: [], value: [] } },
  });
}
