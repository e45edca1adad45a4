// The action and skill dice that a card asks of somebody. Their own client rolls them, so they may be physical, and
// the faces travel with the intent.
import type { Attempt } from "../../data/card/attempt.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isRolled } from "../../data/card/verdict.ts";
import { isBlind } from "../../data/gate.ts";
import { characterAt, type Card } from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import { formatFormula, sum, type Pool } from "../../rules/index.ts";
import type { ActionContext } from "../core/card-action.ts";
import { cardActionNamed } from "../core/feature.ts";
import { mustHaveReferee, send, type Intent } from "../core/intents.ts";
import { poolsOf } from "./attempts.ts";
import { ownRolls } from "./waiting-rolls.ts";

/** The action dice, and then the skill dice. */
export type OwnDice = number[][];

/** Faces that the referee has yet to accept, by attempt. Neither a retry nor a refusal rolls them again. */
const unaccepted = new Map<string, Promise<OwnDice>>();

/** An attempt that waits is rolled with the ranks that its actor has by then. */
export function ownPools(facts: CardData, attempt: Attempt): Pool[] {
  const actor = characterAt(attempt.actor.uuid);
  const ranks = attempt.skills.map(({ key, rank }) => actor?.system.rankOf(key) ?? rank);
  return poolsOf(facts, attempt, sum(ranks));
}

const isFaceOf = (face: unknown, { faces }: Pool): boolean =>
  typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= faces;

/** Rolls only what `kept` lacks, as when a rank has changed since. */
export async function rollOwnDice(pools: Pool[], kept: OwnDice, allowInteractive: boolean): Promise<OwnDice> {
  const dice = pools.map((pool, index) => (kept[index] ?? []).filter((face) => isFaceOf(face, pool)));
  const missing = pools.map(({ count, faces }, index) => ({ count: count - (dice[index]?.length ?? 0), faces }));
  const roll = await new Roll(formatFormula({ pools: missing, flat: 0 })).evaluate({ allowInteractive });
  return pools.map(({ faces }, index) => [
    ...(dice[index] ?? []),
    ...(roll.dice.find((die) => die.faces === faces)?.values ?? []),
  ]);
}

const keyOf = (card: Card, attempt: Attempt): string => `${card.id}-${attempt.id}`;

async function diceFor(card: Card, attempt: Attempt): Promise<OwnDice> {
  const [key, pools] = [keyOf(card, attempt), ownPools(card.system, attempt)];
  const earlier = unaccepted.get(key)?.catch(() => []) ?? Promise.resolve([]);
  const rolling = earlier.then((kept) => rollOwnDice(pools, kept, true));
  unaccepted.set(key, rolling);
  return (await rolling).map((faces, index) => faces.slice(0, pools[index]?.count));
}

/** Sends an intent on a card, with this user's dice if it calls for them. A blind roll is left to the referee. */
export async function sendWithDice(card: Card, intent: Intent): Promise<void> {
  const whose = isBlind(card) ? undefined : cardActionNamed(intent.action)?.ownDice;
  const attempts =
    whose === "all"
      ? ownRolls(card)
      : card.system.attempts.filter((each) => each.id === intent.attempt && !isRolled(each));
  if (!whose || !attempts.length) return send(intent);
  mustHaveReferee();
  const dice: Record<string, OwnDice> = {};
  for (const attempt of attempts) dice[attempt.id] = await diceFor(card, attempt);
  await send({ ...intent, dice: whose === "all" ? dice : dice[String(intent.attempt)] });
  for (const attempt of attempts) unaccepted.delete(keyOf(card, attempt));
}

/** The referee's check of the faces that came with an intent. Undefined leaves the dice to the referee. */
export function readOwnDice({ card, facts }: ActionContext, attempt: Attempt, sent: unknown): OwnDice | undefined {
  if (sent === undefined || isRolled(attempt) || isBlind(card)) return undefined;
  const pools = ownPools(facts, attempt);
  const fits = (faces: unknown, pool: Pool): boolean =>
    Array.isArray(faces) && faces.length === pool.count && faces.every((face) => isFaceOf(face, pool));
  if (Array.isArray(sent) && sent.length === pools.length && pools.every((pool, index) => fits(sent[index], pool)))
    return sent;
  throw new Refusal("wrongDice", { formula: formatFormula({ pools, flat: 0 }) });
}
