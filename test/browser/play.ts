// The steps that many tests share, in the game's words.
import type { Locator } from "@playwright/test";
import { expect, type Face, type Seat, type Table } from "./support/index.ts";

export const d3 = (face: number): Face => [face, 3];

/** Action and resistance dice for a test that a +3 character clearly wins or loses at a low DL. */
export const WIN = [6, 6, 5, 1, 1, 2];
export const LOSE = [1, 2, 2, 5, 5, 5];

export const button = (within: Locator, action: string) => within.locator(`[data-action=${action}]`);
export const verdict = (card: Locator) => card.locator(".roc-outcome .roc-verdict").first();
export const totals = (card: Locator) => card.locator(".roc-sides").first().locator(".roc-total");
export const dialog = (seat: Seat) => seat.locator(".roc-dialog").last();
export const row = (card: Locator, name: string) => card.locator(".roc-attempt").filter({ hasText: name });

export async function submit(seat: Seat, answers: Record<string, string> = {}) {
  const form = dialog(seat);
  for (const [name, value] of Object.entries(answers)) {
    const control = form.locator(`[name="${name}"]`);
    await ((await control.evaluate((element) => element.matches("select")))
      ? control.selectOption(value)
      : control.fill(value));
  }
  await form.locator("[type=submit]").first().click();
}

export async function configure(table: Table, settings: object) {
  await table.gm.run(async (values) => {
    for (const [name, value] of Object.entries(values)) await game.settings.set("rule-of-cool", name, value);
  }, settings);
  await table.settled();
}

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

/** Calls a roll method of the seat's character with these dice, and gives the card's id. */
export async function roll(seat: Seat, method: string, options: object, dice: Face[] = []): Promise<string> {
  await seat.dice(dice);
  return seat.run(async ([name, given]) => (await game.user.character[name](given))?.id, [method, options]);
}

export async function use(seat: Seat, item: string, dice: Face[] = [], options = {}): Promise<string> {
  await seat.dice(dice);
  return seat.run(
    async ([name, given]) => (await game.user.character.items.getName(name).use(given))?.id,
    [item, options],
  );
}

export async function request(table: Table, names: string[], asked: object): Promise<string> {
  const uuids = await Promise.all(names.map((name) => uuidOf(table, name)));
  return table.gm.run(
    async ([actors, given]) =>
      (await game.system.api.request({ ...given, actors: actors.map((uuid) => fromUuidSync(uuid)) }))?.id,
    [uuids, asked],
  );
}

/** The seat proposes the rule of cool on a card, and everybody else says yes. */
export async function winVote(table: Table, seat: Seat, id: string) {
  await button(seat.card(id), "proposeCool").click();
  for (const voter of [...table.players, table.gm].filter(({ name }) => name !== seat.name)) {
    await button(voter.lastCard(), "voteYes").click();
  }
}

export async function callCool(table: Table, seat: Seat, id: string, option: string) {
  await winVote(table, seat, id);
  await seat.card(id).locator(`[data-action=chooseCool][data-option=${option}]`).click();
  await table.settled();
}

export async function expectNotice(seat: Seat, text: string | RegExp) {
  await expect.poll(async () => (await seat.notices()).at(-1)?.text).toMatch(text);
}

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

export const OLD_FASHIONED = {
  testDice: 2,
  criticalTests: false,
  fixedAction: 12,
  majorActions: false,
  surpassing: false,
  tasks: false,
  groupActions: false,
};
