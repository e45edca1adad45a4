// The kinds of roll card. A card stores one part for each kind that it is: a plain test has none, and a requested
// search has two.
import { keysOf, mappedAs } from "../../../casts.ts";
import { OMITTED } from "../../system-data.ts";
import type { PendingChange } from "../change.ts";
import type { DataOf } from "../fields.ts";
import type { CardData } from "../roll-card.ts";
import { rollTitle } from "../words.ts";
import { CONTEST } from "./contest.ts";
import { DECLARATION } from "./declaration.ts";
import { GROUP_ATTACK } from "./group-attack.ts";
import { INITIATIVE } from "./initiative.ts";
import { INTERROGATION } from "./interrogation.ts";
import { PUSHES } from "./pushes.ts";
import { REACTIONS } from "./reactions.ts";
import { REQUEST } from "./request.ts";
import { SEARCH } from "./search.ts";
import { TASK } from "./task.ts";
import { TRAP } from "./trap.ts";
import { EACH_TURN, ENDING, LAST_STAND_KIND } from "./turns.ts";
import { USE } from "./use.ts";

const { SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

/** A kind of card: what its part stores, and what follows from that. */
export interface CardKind<Schema extends () => DataSchema, Part = DataOf<Schema>> {
  schema: Schema;
  /** Without one, the card is named for its roll. */
  title?(part: Part, facts: CardData): string;
  subtitle?(part: Part): string;
  /** The card actions that it offers under its result, to whoever may use them. */
  buttons?: string[];
  /** The fields that only a GM fills in, left blank. */
  untold?: Partial<Part>;
  pendingChanges?(part: Part, facts: CardData): PendingChange[];
}

const KINDS = {
  // The first title counts, and an ending is a request too.
  ending: ENDING,
  use: USE,
  groupAttack: GROUP_ATTACK,
  reactions: REACTIONS,
  pushes: PUSHES,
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

export type KindName = keyof typeof KINDS;

type SchemaOf<Name extends KindName> = (typeof KINDS)[Name]["schema"];

export type CardParts = { [Name in KindName]: DataOf<SchemaOf<Name>> };

export const CARD_KINDS: { [Name in KindName]: CardKind<SchemaOf<Name>, CardParts[Name]> } = KINDS;

type PartFields = { [Name in KindName]: foundry.data.fields.SchemaField<ReturnType<SchemaOf<Name>>, typeof OMITTED> };

export const kindsSchema = () =>
  mappedAs<PartFields>(
    keysOf(KINDS),
    (name) => new SchemaField<DataSchema, typeof OMITTED>(KINDS[name].schema(), OMITTED),
  );

/** Visits each part that the card has. */
export function mapParts<Result>(
  parts: Partial<CardParts>,
  visit: <Name extends KindName>(name: Name, part: CardParts[Name]) => Result,
): Result[] {
  return keysOf(KINDS).flatMap((name) => {
    const part = parts[name];
    return part ? [visit(name, part)] : [];
  });
}

export const titleOf = (facts: CardData): string =>
  mapParts(facts, (name, part) => CARD_KINDS[name].title?.(part, facts)).find(Boolean) ?? rollTitle(facts);

export const subtitleOf = (facts: CardData): string =>
  mapParts(facts, (name, part) => CARD_KINDS[name].subtitle?.(part)).find(Boolean) ?? "";
