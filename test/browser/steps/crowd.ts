// A crowd on the scene, and its attacks.
import type { Face, Table } from "../support/index.ts";
import { uuidOf } from "./world.ts";

/** Makes a creature and its tokens, and gives their names: "Rat 1", "Rat 2"…, or just "Rat" for one. */
export async function addFoes(table: Table, creature: { name: string; role: string; level: number }, count = 1) {
  const names = Array.from({ length: count }, (_, index) =>
    count > 1 ? `${creature.name} ${index + 1}` : creature.name,
  );
  await table.gm.run(
    async ([given, tokens]) => {
      const { id: actorId, img } = await game.system.api.createCreature(given);
      const data = tokens.map((name) => ({ name, actorId, disposition: -1, texture: { src: img } }));
      await game.scenes.active.createEmbeddedDocuments("Token", data);
    },
    [creature, names],
  );
  await table.settled();
  return names;
}

/** Puts these tokens into the tracker, with nothing rolled. */
export async function joinFight(table: Table, names: string[]) {
  await table.gm.run(async (wanted) => {
    const scene = game.scenes.active;
    const combat = game.combat ?? (await Combat.create({ scene: scene.id, active: true }));
    const tokens = wanted.map((name) => scene.tokens.getName(name));
    const data = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, actorId, sceneId: scene.id, hidden }));
    await combat.createEmbeddedDocuments("Combatant", data);
  }, names);
  await table.settled();
}

export async function groupAttack(table: Table, attackers: string[], targets: string[], dice: Face[] = []) {
  const uuids = await Promise.all(
    [attackers, targets].map((names) => Promise.all(names.map((name) => uuidOf(table, name)))),
  );
  await table.gm.dice(dice);
  const id = await table.gm.run(async (sides) => {
    const [from, at] = sides.map((side) => side.map((uuid) => fromUuidSync(uuid)));
    return (await game.system.api.groupAttack({ attackers: from, targets: at }))?.id;
  }, uuids);
  await table.settled();
  return id;
}

export const FIREBALL = {
  type: "ability",
  name: "Fireball",
  system: { roll: "none", damage: "2d6", save: { attribute: "dex", difficulty: 3 } },
};
