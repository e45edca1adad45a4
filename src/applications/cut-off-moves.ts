// A move's actions and its trap are written once the move has come back from the server. If the page goes before that,
// the next one sees to them.
import { isPlaced } from "../data/map.ts";
import { isCharacter } from "../data/world.ts";
import { roundOf } from "../play/core/fight.ts";
import type { Move } from "../play/core/movement.ts";
import { queuedWorkDone } from "../play/core/queues.ts";
import { payForMove } from "../play/features/moving.ts";
import { tripOn } from "../play/features/tripping.ts";
import { notifyOnRefusal } from "../refusal.ts";
import { keepOverReload } from "./unsaved.ts";

interface SentMove {
  uuid: string;
  round: string;
  move: Move;
}

/** The latest of each token, by its UUID. */
const underWay = new Map<string, SentMove>();

const roundFor = ({ actor }: TokenDocument.Implementation): string => (isCharacter(actor) ? roundOf(actor) : "");

/** A token that is not at the move's end has been refused it, or has gone on since. */
async function finish({ uuid, round, move }: SentMove): Promise<void> {
  const [token, end] = [fromUuidSync(uuid), move.passed.waypoints.at(-1)];
  if (!isPlaced(token) || token._source.x !== end?.x || token._source.y !== end.y) return;
  tripOn(token, move, game.user, true);
  if (round === roundFor(token)) await notifyOnRefusal(() => payForMove(token, move));
}

/** It comes after the features' hooks, so that a move's payment is in its queue by then. */
export function registerCutOffMoves(): void {
  keepOverReload("moves", () => [...underWay.values()], finish);
  Hooks.on("preMoveToken", (token, { id, method, origin, passed }) => {
    const uuid = token.uuid ?? "";
    // Terrain is a model, which would not survive being stored. Its cost does.
    const waypoints = passed.waypoints.map((step) => ({ ...step, terrain: null }));
    underWay.set(uuid, {
      uuid,
      round: roundFor(token),
      move: { id, method, origin, passed: { ...passed, waypoints } },
    });
  });
  Hooks.on("moveToken", async ({ uuid }, { id }) => {
    await queuedWorkDone();
    if (uuid && underWay.get(uuid)?.move.id === id) underWay.delete(uuid);
  });
}
