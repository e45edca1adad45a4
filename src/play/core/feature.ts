/*
 * The engine (core/, roll/, history/ and referee/) names no feature. It calls whatever the features in
 * features/index.ts have given it, in that list's order. These are its phases, with the members of `Feature` that each calls.
 *
 * A roll, on its user's client (roll/roll.ts):
 *   1. `plan` turns a configuration into a card's facts, and asks `planRoll` for a kind of roll that it does not know.
 *   2. `beforeRoll` may refuse the roll, or change the facts. Then the costs are paid.
 *   3. The dice are rolled, unless a feature `holdsDice`.
 *   4. `postCard` makes the one write. It marks the card `unfinished` if a change is owed, or a feature `needsReferee`.
 *   5. `afterRoll` runs, and then `afterDice`. For dice that waited on their card, the referee runs that.
 *
 * A click, on the referee's client (referee/):
 *   1. `hear` queues the intent: behind its card's other jobs if it names one of the `cardActions`, and behind the
 *      table's if it names one of the `intents` or `jobs`. Those run by themselves (referee/jobs.ts), and that is all.
 *   2. `handleIntent` asks the card action's `canUse` about the sender, and lets its `run` change a copy of the facts.
 *   3. `commit` lets each `beforeCommit` add what follows on the card: votes are counted, then late dice are rolled, and
 *      then a find is told. It writes the card once, and each `afterCommit` runs. If a write up to the card's own
 *      fails, those before it are taken back.
 *   4. `runAutomation` applies what is owed without a click, and commits again. It also runs whenever a card is posted
 *      or changed that is `unfinished`, or that a feature `keepsWatching`. `beforeAutomation` runs first.
 *   5. The hook `ruleOfCool.<action>` is called, and the sender gets the answer.
 *
 * After any write to an actor, on its writer's client (history/align.ts): `afterAlign`.
 *
 * The clock, on the referee's client (`tick`): `onTurnsEnd`, then effects run out, and then `onTurnsStart`.
 *
 * A new referee (`becomeReferee`): each feature's `recover` runs and its open `jobs` are finished. Then comes
 * `runAutomation` for the cards that need it.
 *
 * To add a feature, export a `Feature` from a file in features/, and put it on the list. Its card actions get their
 * buttons from `offer`, and their hooks, with no more to do. To add a phase, add a member here, and loop over
 * `features` at the place in the engine where it belongs.
 */
import type { Attempt, Terms } from "../../data/card/attempt.ts";
import type { PendingChange } from "../../data/card/change.ts";
import type { CardParts } from "../../data/card/kinds/index.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import type { Card, Character } from "../../data/world.ts";
import type { CardRoller } from "../roll/card-roller.ts";
import type { RollConfig } from "../roll/config.ts";
import type { CardAction } from "./card-action.ts";
import type { ActorTurn } from "./hooks.ts";
import type { SentIntent } from "./intents.ts";

/** `record` follows the engine's own change to a history, and `write` any other write by this tab. */
export type Alignment = "record" | "write" | "clock" | "load";

/** An intent of several writes, which is finished exactly once. */
export interface Job<Plan> {
  /** Checks the sender's rights and the world, and writes nothing. A plan is plain data. Without one, all is done already. */
  plan(intent: SentIntent, sender: User.Implementation): Plan | undefined;
  /** Makes each write that has not been made: it runs again from the start if a referee drops. */
  carryOut(plan: Plan, id: string): Promise<void>;
  /** What may be written only of a job that stands. Its sender does not wait for it, but the job stays open until then. */
  afterwards?(plan: Plan): Promise<void>;
  /** Takes back each write that has been made, by any referee. It runs if `carryOut` fails. */
  takeBack?(plan: Plan): Promise<void>;
  /** It waits only for its sender's other jobs, so its plan allows for the `openPlans` of the rest. */
  runsBesideOthers?: boolean;
}

export interface Feature {
  /** Listens to Foundry's hooks. It runs once on every client, at `init`. */
  hooks?(): void;
  /** Keyed by the `data-action` of each action's button. */
  cardActions?: Record<string, CardAction>;
  /** What a user may ask of the referee apart from any card. Each checks its sender's rights itself. */
  intents?: Record<string, (intent: SentIntent, sender: User.Implementation) => Promise<void>>;
  jobs?: Record<string, Job<unknown>>;

  /** For a roll of this feature's: its part of the card, and its terms unless it is a plain test. */
  planRoll?(config: RollConfig): { part: Partial<CardParts>; terms?: Terms } | undefined;
  beforeRoll?(config: RollConfig, facts: CardData): void;
  /** Whether the attempt must not be rolled yet. `config` is given until its card has been posted. */
  holdsDice?(facts: CardData, attempt: Attempt, config?: RollConfig): boolean;
  afterRoll?(config: RollConfig, card: Card): void | Promise<void>;
  /** A use that needs no roll has no attempt. */
  afterDice?(card: Card, attempt: Attempt | undefined): Promise<void>;
  /** Whether what called for a waiting roll is over, so that the roll can no longer be made. */
  hasLapsed?(card: Card, attempt: Attempt, actor: Character): boolean;

  /** Whether the referee must see to a card that is about to be posted. */
  needsReferee?(facts: CardData): boolean;
  /** Whether the card can change with no click on it, so that every new referee must look at it. */
  keepsWatching?(card: Card): boolean;
  /** Whether a change that is owed is harmless enough to need no click, even where hits do. */
  vouchesFor?(facts: CardData, pending: PendingChange): boolean;
  beforeAutomation?(card: Card): Promise<void>;
  /** Changes `roller.facts`, which are about to be written. */
  beforeCommit?(card: Card, roller: CardRoller): void | Promise<void>;
  /** The card's write stands by now, so a refusal is only told to the GM. */
  afterCommit?(card: Card, before: CardData): void | Promise<void>;

  /** An actor's numbers and effects have been brought into line with its history, on the client that did so. */
  afterAlign?(actor: Character, why: Alignment): Promise<void>;

  /** Gets all the turns that start at one move of the tracker: a group's, or those that were jumped. */
  onTurnsStart?(turns: ActorTurn[], combat: Combat.Implementation): Promise<void>;
  onTurnsEnd?(turns: ActorTurn[], combat: Combat.Implementation): Promise<void>;

  /** Finishes what the last referee left half done, or what happened while there was none. */
  recover?(): void | Promise<void>;
}

export const features: Feature[] = [];

export function registerFeatures(list: readonly Feature[]): void {
  features.push(...list);
  for (const feature of list) feature.hooks?.();
}

/** The name may come from another client, so an inherited one such as `constructor` finds nothing. */
const named = <Value>(
  name: string,
  tableOf: (feature: Feature) => Record<string, Value> | undefined,
): Value | undefined => features.map(tableOf).find((table) => table && Object.hasOwn(table, name))?.[name];

export const cardActionNamed = (name: string): CardAction | undefined => named(name, (each) => each.cardActions);

export const jobNamed = (name: string): Job<unknown> | undefined => named(name, (each) => each.jobs);

export const intentNamed = (name: string) => named(name, (each) => each.intents);
