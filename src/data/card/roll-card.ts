// The facts that a roll card stores. None of them is a verdict: those are derived.
import { FULL_GAME } from "../../rules/index.ts";
import { hasHidden, publicFacts } from "../gate.ts";
import { migrateFormat1Card } from "../migrations/format-1-card.ts";
import { migrateFormat2Card } from "../migrations/format-2-card.ts";
import { OMITTED, SystemData, systemSchema, TEXT, WHOLE } from "../system-data.ts";
import { attemptSchema } from "./attempt.ts";
import { appliedSchema } from "./change.ts";
import { instantSchema, whoSchema, type DataOf } from "./fields.ts";
import { CARD_KINDS, kindsSchema, mapParts, type CardParts } from "./kinds/index.ts";
import { mainResult, type Result } from "./verdict.ts";
import { voteSchema } from "./vote.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

/**
 * What a GM or the table has said on a card counts only where the referee wrote it. `gmOnlyFields` cannot guard it, as
 * Foundry 14 then refuses a player's new card (foundryvtt/foundryvtt#14252), so the server's own stamps do. An author
 * cannot know the creation time beforehand, so a card is never born with its seal.
 */
const sealOf = (card: ChatMessage.Implementation): string => String(card._stats.createdTime);

/** Only a GM can edit another's message. An author's own edit counts while they are a GM (see `keepSeals`). */
export function isRefereed(card: ChatMessage.Implementation, seal: string): boolean {
  const { author, _stats } = card;
  if (seal !== sealOf(card)) return false;
  return !author || _stats.lastModifiedBy !== author.id || author.isGM;
}

/** The options that were in force when the card was posted. */
const rulesSchema = () => ({
  testDice: new NumberField({ ...WHOLE, initial: FULL_GAME.testDice }),
  criticalTests: new BooleanField({ initial: FULL_GAME.criticalTests }),
  ruleOfCool: new BooleanField({ initial: FULL_GAME.ruleOfCool }),
  /** Format 1 did not have it. */
  coolOnHits: new BooleanField(),
  fixedAction: new NumberField({ ...WHOLE, initial: FULL_GAME.fixedAction }),
  fixedResistance: new NumberField({ ...WHOLE, initial: FULL_GAME.fixedResistance }),
  majorActions: new BooleanField({ initial: FULL_GAME.majorActions }),
  /** Formats 1 and 2 did not have it. */
  pushing: new BooleanField(),
  autoApply: new BooleanField(),
});

const commonSchema = () => ({
  ...systemSchema(),
  rules: new SchemaField(rulesSchema()),
  /** Who acts. A request has nobody. */
  actor: new SchemaField(whoSchema()),
  attempts: new ArrayField(new SchemaField(attemptSchema())),
  /** When the effects that it gives start to run. */
  postedAt: new SchemaField(instantSchema(), OMITTED),
  /** Of the item that was used, as the whole table may read it. */
  description: new HTMLField(OMITTED),
  consequence: new StringField(TEXT),
  /** For an action that has no roll of its own to carry the mark. */
  overLimit: new BooleanField(),
  /** The referee has yet to see to it. No other card is touched unasked. */
  unfinished: new BooleanField(),
  seal: new StringField(TEXT),
  votes: new ArrayField(new SchemaField(voteSchema())),
  applied: new ArrayField(new SchemaField(appliedSchema())),
  /** The latest intents carried out, so that a replay does nothing. */
  intents: new ArrayField(new StringField(TEXT)),
});

type RollCardSchema = ReturnType<typeof commonSchema> & ReturnType<typeof kindsSchema>;

/** A card's facts as plain data: the model's own, or a copy that is being changed. */
export type CardData = DataOf<typeof commonSchema> & Partial<CardParts>;

export const emptyLedger = (): Pick<CardData, "votes" | "applied" | "intents"> => ({
  votes: [],
  applied: [],
  intents: [],
});

/** The facts that a card's author has no say in, as they stand until the referee writes them. */
export function unrefereed(facts: CardData): Partial<CardData> {
  const parts = mapParts(facts, (name, part): [string, object][] => {
    const { untold } = CARD_KINDS[name];
    return untold ? [[name, { ...part, ...untold }]] : [];
  });
  return { ...emptyLedger(), consequence: "", ...Object.fromEntries(parts.flat()) };
}

export class RollCardData extends SystemData<RollCardSchema, ChatMessage.Implementation> {
  static override defineSchema(): RollCardSchema {
    return { ...commonSchema(), ...kindsSchema() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    migrateFormat1Card(source);
    migrateFormat2Card(source);
    return super.migrateData(source);
  }

  override prepareBaseData(): void {
    if (!isRefereed(this.parent, this.seal)) Object.assign(this, unrefereed(this), { seal: "" });
    if (!hasHidden(this) || game.user.isGM) return;
    const { use, groupAttack, eachTurn, attempts, applied } = publicFacts(this);
    Object.assign(this, { use, groupAttack, eachTurn, attempts, applied });
  }

  /** A copy for the referee to change and write back. */
  copyOfFacts(): CardData {
    const facts = this.toObject();
    return isRefereed(this.parent, facts.seal) ? facts : { ...facts, ...unrefereed(facts), seal: sealOf(this.parent) };
  }

  /** What the rules make of the card's first roll, against its first target. */
  get result(): Result | null {
    return mainResult(this);
  }
}
