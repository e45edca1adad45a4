// Finds the world's few characters or stashes without going through its creatures, of which there may be hundreds.
import { among, typeOf } from "../../data/world.ts";

type Listed = "character" | "stash";

/** By type. An id stays when its actor is deleted or changes type, so each is looked up afresh. */
const filed = new Map<string, Set<string>>();

/** For each actor that is prepared, which is before any hook tells of it. */
export function fileActor(actor: Actor.Implementation): void {
  const type = typeOf(actor);
  if (actor.id && !actor.pack) filed.set(type, (filed.get(type) ?? new Set<string>()).add(actor.id));
}

export const worldActors = <Type extends Listed>(type: Type): Actor.Stored<Type>[] =>
  among(
    [...(filed.get(type) ?? [])].map((id) => game.actors.get(id)),
    (actor): actor is Actor.Stored<Type> => actor instanceof Actor && typeOf(actor) === type,
  );
