// Who would fight whom, as the table stands.
import { charactersAmong } from "../../../data/lookups.ts";
import { isFriend, party, withScene } from "../../core/party.ts";
import type { Lineup } from "./fighters.ts";

/** Those in the tracker. For a side that it lacks, the party, or the scene's creatures that are still standing. */
export function currentLineup(): Lineup {
  const tracked = charactersAmong(game.combat?.combatants.contents);
  const friends = tracked.filter(isFriend);
  const foes = tracked.filter((actor) => !isFriend(actor));
  return {
    party: friends.length ? friends : party(),
    foes: foes.length ? foes : withScene([]).filter((actor) => !isFriend(actor) && !actor.system.isDown),
  };
}
