// Sets the world up and reads it back, by script.
import type { Seat, Table } from "../support/index.ts";

export async function configure(table: Table, settings: object) {
  await table.gm.run(async (values) => {
    for (const [name, value] of Object.entries(values)) await game.settings.set("rule-of-cool", name, value);
  }, settings);
  await table.settled();
}

export const settingOf = (seat: Seat, name: string) => seat.run((key) => game.settings.get("rule-of-cool", key), name);

/** The chronicle's stored lines, oldest first. */
export const chronicleOf = (seat: Seat) =>
  seat.run(() =>
    game.collections
      .get("Setting")
      .filter(({ key }) => /^rule-of-cool\.chronicle\d+$/.test(key))
      .flatMap(({ value }) => JSON.parse(value).lines)
      .toSorted((one, other) => one.order - other.order)
      .map(({ line }) => line),
  );

/** The UUID of the actor behind the token with this name. */
export const uuidOf = (table: Table, name: string): Promise<string> =>
  table.gm.run((wanted) => game.scenes.active.tokens.find((token) => token.name === wanted).actor.uuid, name);

export async function update(table: Table, name: string, data: object) {
  await table.gm.run(
    async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)),
    [await uuidOf(table, name), data],
  );
  await table.settled();
}

export async function stateOf(table: Table, name: string) {
  await table.settled();
  return table.gm.run(
    (uuid) => {
      const { system, statuses } = fromUuidSync(uuid);
      return { health: system.health.value, pain: system.pain.value, defense: system.defense, statuses: [...statuses] };
    },
    await uuidOf(table, name),
  );
}

export const healthOf = async (table: Table, name: string) => (await stateOf(table, name)).health;

export const give = (seat: Seat, item: object): Promise<string> =>
  seat.run(async (data) => (await Item.create(data, { parent: game.user.character })).uuid, item);

/** Starts a fight with these tokens, in this order. */
export async function startFight(table: Table, names: string[]) {
  await table.gm.run(async (order) => {
    const scene = game.scenes.active;
    const combat = await Combat.create({ scene: scene.id, active: true });
    const combatants = order.map((name, place) => {
      const { id, actorId } = scene.tokens.find((token) => token.name === name);
      return { tokenId: id, actorId, sceneId: scene.id, initiative: 50 - place };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, names);
  await table.settled();
}

export async function nextRound(table: Table) {
  await table.gm.run(async () => void (await game.combat.nextRound()));
  await table.settled();
}

export async function clearChat(table: Table) {
  await table.gm.run(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await table.settled();
}

export async function writeJournal(table: Table, content: string) {
  const uuid = await table.gm.run(async (text) => {
    const pages = [{ name: "Page", text: { content: text } }];
    return (await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages })).uuid;
  }, content);
  await table.settled();
  return uuid;
}

/** The newest card in a line: who rolls what against which number. */
export async function lastRoll(table: Table) {
  await table.settled();
  return table.gm.run(() => {
    const { attempts, request } = game.messages.contents.at(-1).system;
    const rolls = attempts.map(({ actor, kind, attribute, stat, skills, difficulty, risk }) =>
      [actor.name, kind, attribute, stat, ...skills.map(({ key }) => key), difficulty, risk && `risk ${risk.level}`]
        .filter((word) => word !== "" && word != null)
        .join(" "),
    );
    return [...rolls, request?.groupMode, request?.words].filter(Boolean).join(", ");
  });
}

export async function nextTurn(table: Table, times = 1) {
  for (let turn = 0; turn < times; turn++) {
    await table.gm.run(async () => void (await game.combat.nextTurn()));
    await table.settled();
  }
}

/** Puts a condition on, or takes it off, as the token HUD does. */
export async function toggle(table: Table, name: string, condition: string, seat = table.gm) {
  await seat.run(
    async ([uuid, id]) => void (await fromUuidSync(uuid).toggleStatusEffect(id)),
    [await uuidOf(table, name), condition],
  );
  await table.settled();
}
