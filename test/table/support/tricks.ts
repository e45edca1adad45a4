// Uses with chosen dice, for the tests of tags, riders, maneuvers and reactions.
import { uuidOf } from "../../browser/steps/world.ts";
import type { Face, Seat, Table } from "./index.ts";

export async function giveTo(table: Table, name: string, ...items: object[]) {
  const uuid = await uuidOf(table, name);
  await table.gm.run(
    async ([actor, data]) => void (await Item.create(data, { parent: fromUuidSync(actor) })),
    [uuid, items],
  );
  await table.settled();
}

/** An effect in 13's shape, which 14 migrates. `adds` is by path under `system`. */
export const effect = (name: string, adds: object = {}, flags: object = {}, more: object = {}) => ({
  name,
  transfer: false,
  changes: Object.entries(adds).map(([path, value]) => ({ key: `system.${path}`, mode: 2, value: `${value}` })),
  flags: { "rule-of-cool": flags },
  ...more,
});

interface Acting {
  on?: string[];
  dice?: Face[];
  seat?: Seat;
  weapon?: string;
}

/** Uses the item of this name, or else makes that maneuver. Gives the card's id, unless it is refused. */
export async function act(
  table: Table,
  name: string,
  what: string,
  { on = [], dice = [], seat = table.gm, weapon }: Acting = {},
) {
  const uuids = await Promise.all([name, ...on].map((each) => uuidOf(table, each)));
  await seat.dice(dice);
  const id = await seat.run(
    async ([[user, ...aimed], wanted, arm]) => {
      const actor = fromUuidSync(user);
      const options = { targets: aimed.map((uuid) => fromUuidSync(uuid)), weapon: actor.items.getName(arm ?? "") };
      const item = actor.items.getName(wanted);
      return (await (item ? item.use(options) : actor.maneuver(wanted, options)))?.id;
    },
    [uuids, what, weapon],
  );
  await table.settled();
  return id;
}

/** The DL of each roll on the newest card. */
export const lastDifficulties = ({ gm }: Table): Promise<number[]> =>
  gm.run(() => game.messages.contents.at(-1).system.attempts.map(({ difficulty }) => difficulty));

export const spentBy = async (table: Table, name: string) =>
  table.gm.run((uuid) => fromUuidSync(uuid).system.turn.actions, await uuidOf(table, name));
