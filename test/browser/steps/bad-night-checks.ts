// What must hold after a bad night.
import { playBadNight } from "./bad-night.ts";
import { send } from "./play.ts";
import { expect, type Table } from "../support/index.ts";

/** Far from both ends, so that no change is clamped and the sums are exact. */
const HEALTH = 5000;

/** How many causes of one document can be undone. A long night has more. */
const UNDOABLE = 40;

/** A night without one of these would pass some check for nothing. */
const NEEDED = [
  "roll",
  "voteYes",
  "chooseCool",
  "oncePerSession",
  "apply",
  "undo",
  "doubleClick",
  "delete",
  "reload",
  "dropMidIntent",
];

async function furnish(health) {
  const effects = [{ name: "Hexed", transfer: false }];
  const hex = { roll: "none", stat: "", damage: "1d6", save: { attribute: "knw" }, uses: { max: 9999 } };
  for (const { actor } of game.scenes.active.tokens) {
    await actor.update({ system: { health: { value: health, max: 9999 } } });
    await Item.create({ type: "spell", name: "Hex", system: hex, effects }, { parent: actor });
  }
  await Item.create({ type: "task", name: "Wall", system: { needed: 1000 }, ownership: { default: 2 } });
}

const cardsOf = (seat) =>
  seat.run(() =>
    game.messages
      .filter(({ type }) => type === "roll")
      .map(({ id, system: { result, attempts, votes, applied } }) => ({ id, result, attempts, votes, applied }))
      .toSorted((one, other) => one.id.localeCompare(other.id)),
  );

const worldOf = (seat) =>
  seat.run(() => ({
    actors: game.scenes.active.tokens.map(({ actor }) => ({
      uuid: actor.uuid,
      health: actor.system.health.value,
      pain: actor.system.pain.value,
      effects: actor.effects.contents.flatMap(({ flags: { "rule-of-cool": own } }) => own?.gift ?? []),
    })),
    contributions: game.items.getName("Wall").system.contributions.map((contribution) => contribution.roll),
  }));

/** Every entry that a history has had, from the server's own log. */
function entriesIn(writes) {
  const entries = new Map();
  for (const { flags } of writes.flatMap((write) => write.entries))
    for (const [owner, history] of Object.entries(flags?.["rule-of-cool"]?.history?.of ?? {}))
      // A write holds only the fields that it changes.
      for (const [key, fields] of Object.entries(history?.entries ?? {}))
        entries.set(key, { ...entries.get(key), ...fields, owner });
  return [...entries].filter(([, { cause }]) => cause).map(([key, entry]) => ({ ...entry, key, card: entry.cause.id }));
}

/** The cards' changes that still stand. */
const changesIn = (writes) => entriesIn(writes).filter(({ cause, undone }) => cause.type === "card" && !undone);

const causesSince = ({ owner, order }, entries): number =>
  new Set(entries.filter((each) => each.owner === owner && each.order > order).map(({ cause }) => cause.id)).size;

function expectOnly(changes, { actors }) {
  for (const { uuid, health, pain } of actors) {
    const sum = (kind) =>
      changes.reduce(
        (total, each) => total + (each.owner === uuid.replaceAll(".", "_") && each.kind === kind ? each.amount : 0),
        0,
      );
    expect({ uuid, health, pain }).toEqual({ uuid, health: HEALTH + sum("health"), pain: Math.min(20, sum("pain")) });
  }
}

export async function expectToSurvive(table: Table, night: { seed: number; actions: number; onDemand?: boolean }) {
  const { gm, gm2, page } = table;
  await gm.run(furnish, HEALTH);
  const seats = [...table.seats, await table.openTab(gm)];
  await table.clearWrites();

  const { counts, confirmed } = await page.evaluate(playBadNight, { ...night, needed: NEEDED });
  for (const kind of NEEDED) expect(counts[kind] ?? 0, kind).toBeGreaterThan(0);

  const cards = await cardsOf(gm);
  const byId = new Map(cards.map((card) => [card.id, card]));
  for (const seat of seats) expect(await cardsOf(seat), `${seat.name}'s cards`).toEqual(cards);

  const cast = confirmed.filter(({ action, card }) => action.startsWith("vote") && byId.has(card));
  expect(cast).not.toEqual([]);
  for (const { card, attempt, user } of cast) {
    const { ballots } = byId.get(card).votes.find((vote) => vote.attempt === attempt);
    expect(ballots.filter((ballot) => ballot.user === user && ballot.vote !== "away")).toHaveLength(1);
  }

  // Replays the log: no player ever holds two once-a-session options within one session.
  const writes = await table.writes();
  const holders = new Map();
  const chosen = new Set();
  // A use that is charged as a session ends may reach its card in the next.
  const chargedIn = new Map();
  let session = 1;
  for (const entry of writes.flatMap(({ entries }) => entries)) {
    const stored = entry.value?.includes?.('"spent":[') ? JSON.parse(entry.value) : {};
    session = stored.number ?? session;
    for (const { roll } of stored.spent ?? []) chargedIn.set(roll, session);
    for (const { attempt, proposer, state, option } of entry.system?.votes ?? []) {
      const name = `${entry._id}-${attempt}`;
      if (state === "takenBack") holders.delete(name);
      if (state !== "chosen" || !/^fix|doubleDamage/.test(option) || chosen.has(name)) continue;
      const holder = `${proposer}-${chargedIn.get(name) ?? session}`;
      expect([...holders.values()]).not.toContain(holder);
      holders.set(name, holder);
      chosen.add(name);
    }
  }

  expect(chosen.size, "once-a-session options chosen").toBeGreaterThan(0);

  const ofDeleted = changesIn(writes).filter(({ card }) => !byId.has(card));
  const recorded = cards.flatMap(({ applied }) =>
    applied.flatMap(({ changes }) => changes.map((change) => ({ ...change, owner: change.uuid.replaceAll(".", "_") }))),
  );
  expectOnly([...ofDeleted, ...recorded], await worldOf(gm));

  await gm.run(() => game.system.api.startSession());
  const undos = await gm.run(() =>
    game.messages.contents
      .toReversed()
      .flatMap(({ id: card, system: { applied = [] } }) =>
        applied.filter(({ undone }) => !undone).map(({ slot }) => ({ action: "undo", card, slot })),
      ),
  );
  expect(undos).not.toEqual([]);
  const refusals = await send(gm2, ...undos);
  const tooOld = undos.filter((_, index) => refusals[index] === "tooOld");
  const isOf = ({ card, slot }, { cause }) => cause.id === card && cause.slot === slot;
  const entries = entriesIn(writes);
  for (const undo of tooOld) {
    const since = entries.filter((entry) => isOf(undo, entry)).map((entry) => causesSince(entry, entries));
    expect(Math.max(...since), "causes since a change that is too old to undo").toBeGreaterThanOrEqual(UNDOABLE);
  }
  const staying = changesIn(writes).filter((change) => tooOld.some((undo) => isOf(undo, change)));
  const world = await worldOf(gm);
  expectOnly([...ofDeleted, ...staying], world);
  const stays = (trace) => staying.some(({ key }) => trace.startsWith(key));
  const traces = [...world.contributions, ...world.actors.flatMap(({ effects }) => effects)];
  expect(traces.filter((key) => byId.has(key.slice(0, 16)) && !stays(key))).toEqual([]);
}
