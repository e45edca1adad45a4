import { isPlain } from "../shared/objects.ts";
import { COLLECTIONS, type Source, type World } from "../shared/protocol.ts";
import type { TableOptions } from "./options.ts";
import { blankCharacter, goblin, id, readyCharacter, tokenOf } from "./party.ts";
import { fill, NAMES, TEXT } from "./text.ts";

const GOBLINS = 6;
const SCENE = id("scene");
const GM_COLORS = ["#b5542c", "#b08a2e"];
const PLAYER_COLORS = ["#2f7f8f", "#7a5bb5", "#4c8c3f", "#c0507f", "#3f6fc0", "#8a7a55"];

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const seatNames = ({ gms, players }: TableOptions): string[] => [
  ...["gm", "gm2"].slice(0, gms),
  ...upTo(players).map((number) => `player${number}`),
];

function readyWorld(): Partial<World> {
  const creature = goblin();
  const tokens = upTo(GOBLINS).map((number) =>
    tokenOf(creature, `goblinToken${number}`, fill(NAMES.GoblinToken, { number })),
  );
  return {
    actors: [creature],
    scenes: [{ _id: SCENE, name: NAMES.Scene, active: true, tokens }],
    settings: [
      { _id: id("welcomed"), key: "rule-of-cool.welcomed", value: "true", user: null },
      { _id: id("paused"), key: "core.paused", value: "false", user: null },
    ],
  };
}

const isDocument = (source: unknown): boolean => isPlain(source) && typeof source._id === "string";

/** An import replaces the world, so anything but an exported one is refused first. */
export function readWorld(given: unknown): World {
  // The copy also makes another frame's object one of ours.
  const world: unknown = JSON.parse(typeof given === "string" ? given : (JSON.stringify(given) ?? "null"));
  const names: string[] = Object.values(COLLECTIONS);
  const lists = isPlain(world) ? Object.entries(world) : [];
  const fits = lists.every(([name, list]) => names.includes(name) && Array.isArray(list) && list.every(isDocument));
  if (!fits || !lists.flatMap(([, list]) => list).length) throw new Error(TEXT.NotAWorld);
  return world as World;
}

/** The saved world or a new one, with a user for every seat and a character for every player who is new to it. */
export function worldFor(options: TableOptions, saved: World | null): Partial<World> {
  const world = {
    users: [],
    actors: [],
    ...(saved ?? (options.empty || options.adventure ? {} : readyWorld())),
  } as Partial<World> & Pick<World, "users" | "actors">;
  const isNew = (seat: string) => !world.users.some(({ _id }) => _id === id(seat));
  const tokens = world.scenes?.find(({ _id }) => _id === SCENE)?.tokens as Source[] | undefined;

  if (isNew("gm")) world.users.push({ _id: id("gm"), name: NAMES.Gm, role: 4, color: GM_COLORS[0] });
  if (options.gms > 1 && isNew("gm2"))
    world.users.push({ _id: id("gm2"), name: NAMES.Assistant, role: 3, color: GM_COLORS[1] });
  for (const number of upTo(options.players).filter((each) => isNew(`player${each}`))) {
    const name = fill(NAMES.Player, { number });
    const user = { _id: id(`player${number}`), name, role: 1, color: PLAYER_COLORS[number - 1] };
    const actor = options.adventure ? undefined : tokens ? readyCharacter(number) : blankCharacter(number);
    world.users.push({ ...user, ...(actor && { character: actor._id }) });
    if (!actor) continue;
    world.actors.push(actor);
    tokens?.splice(number - 1, 0, tokenOf(actor, `heroToken${number}`));
  }
  return world;
}
