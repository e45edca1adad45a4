// The kinds of roll card. A card stores one part for each kind that it is: a plain test has none, and a requested
// search has two.
import { OMITTED } from "../../field-options.ts";
import type { PendingChange } from "../change.ts";
import type { DataOf } from "../fields.ts";
import type { CardData } from "../roll-card.ts";
import { CONTEST, contestSchema } from "./contest.ts";
import { DECLARATION, declarationSchema } from "./declaration.ts";
import { EACH_TURN, eachTurnSchema } from "./each-turn.ts";
import { ENDING, endingSchema } from "./ending.ts";
import { GROUP_ATTACK, groupAttackSchema } from "./group-attack.ts";
import { INITIATIVE, initiativeSchema } from "./initiative.ts";
import { INTERROGATION, interrogationSchema } from "./interrogation.ts";
import { LAST_STAND_KIND, lastStandSchema } from "./last-stand.ts";
import { REQUEST, requestSchema } from "./request.ts";
import { SEARCH, searchSchema } from "./search.ts";
import { TASK, taskSchema } from "./task.ts";
import { TRAP, trapSchema } from "./trap.ts";
import { USE, useSchema } from "./use.ts";

const { SchemaField } = foundry.data.fields;

export const kindsSchema = () => ({
  use: new SchemaField(useSchema(), OMITTED),
  groupAttack: new SchemaField(groupAttackSchema(), OMITTED),
  request: new SchemaField(requestSchema(), OMITTED),
  declaration: new SchemaField(declarationSchema(), OMITTED),
  contest: new SchemaField(contestSchema(), OMITTED),
  task: new SchemaField(taskSchema(), OMITTED),
  search: new SchemaField(searchSchema(), OMITTED),
  interrogation: new SchemaField(interrogationSchema(), OMITTED),
  initiative: new SchemaField(initiativeSchema(), OMITTED),
  trap: new SchemaField(trapSchema(), OMITTED),
  eachTurn: new SchemaField(eachTurnSchema(), OMITTED),
  ending: new SchemaField(endingSchema(), OMITTED),
  lastStand: new SchemaField(lastStandSchema(), OMITTED),
});

export type KindName = keyof DataOf<typeof kindsSchema>;
export type CardParts = { [Name in KindName]: NonNullable<DataOf<typeof kindsSchema>[Name]> };

/** What follows from a kind's part of a card. */
export interface CardKind<Part> {
  /** Without one, the card is named for its roll. */
  title?(part: Part, facts: CardData): string;
  subtitle?(part: Part): string;
  /** The fields that only a GM fills in, left blank. */
  untold?: Partial<Part>;
  pendingChanges?(part: Part, facts: CardData): PendingChange[];
}

export const CARD_KINDS: { [Name in KindName]: CardKind<CardParts[Name]> } = {
  // The first title counts, and an ending is a request too.
  ending: ENDING,
  use: USE,
  groupAttack: GROUP_ATTACK,
  request: REQUEST,
  declaration: DECLARATION,
  contest: CONTEST,
  task: TASK,
  search: SEARCH,
  interrogation: INTERROGATION,
  initiative: INITIATIVE,
  trap: TRAP,
  eachTurn: EACH_TURN,
  lastStand: LAST_STAND_KIND,
};

const isKindName = (name: string): name is KindName => name in CARD_KINDS;

/** Visits each part that the card has. */
export function mapParts<Result>(
  parts: Partial<CardParts>,
  visit: <Name extends KindName>(name: Name, part: CardParts[Name]) => Result,
): Result[] {
  return Object.keys(CARD_KINDS)
    .filter(isKindName)
    .flatMap((name) => {
      const part = parts[name];
      return part ? [visit(name, part)] : [];
    });
}
