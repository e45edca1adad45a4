// The facts that a roll card stores. None of them is a verdict: those are derived.
import { FORMAT } from "../../constants.ts";
import { FULL_GAME } from "../../rules/index.ts";
import { TEXT, WHOLE } from "../field-options.ts";
import { migrateFormat1Card } from "../migrations/format-1-card.ts";
import { salvageJunk } from "../migrations/salvage.ts";
import { attemptSchema } from "./attempt.ts";
import { appliedSchema } from "./change.ts";
import { whoSchema, type DataOf } from "./fields.ts";
import { kindsSchema, type CardParts } from "./kinds/index.ts";
import { mainResult, type Result } from "./verdict.ts";
import { voteSchema } from "./vote.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** The options that were in force when the card was posted. */
const rulesSchema = () => ({
  testDice: new NumberField({ ...WHOLE, initial: FULL_GAME.testDice }),
  criticalTests: new BooleanField({ initial: FULL_GAME.criticalTests }),
  ruleOfCool: new BooleanField({ initial: FULL_GAME.ruleOfCool }),
  fixedAction: new NumberField({ ...WHOLE, initial: FULL_GAME.fixedAction }),
  fixedResistance: new NumberField({ ...WHOLE, initial: FULL_GAME.fixedResistance }),
  majorActions: new BooleanField({ initial: FULL_GAME.majorActions }),
  autoApply: new BooleanField(),
});

const commonSchema = () => ({
  format: new NumberField({ ...WHOLE, initial: FORMAT }),
  rules: new SchemaField(rulesSchema()),
  /** Who acts. A request has nobody. */
  actor: new SchemaField(whoSchema()),
  attempts: new ArrayField(new SchemaField(attemptSchema())),
  consequence: new StringField(TEXT),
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

const sealOf = (card: ChatMessage.Implementation): string => String(card._stats.createdTime);

/**
 * Votes and applied changes count only where the referee wrote them. `gmOnlyFields` cannot guard them, as Foundry 14
 * then refuses a player's new card (foundryvtt/foundryvtt#14252), so two stamps of the server's do. An author cannot
 * know the creation time beforehand, so a card is never born with its seal; and an author's later edit is signed.
 */
function isRefereed(card: ChatMessage.Implementation, seal: string): boolean {
  const { author, _stats } = card;
  return seal === sealOf(card) && (author?.isGM !== false || _stats.lastModifiedBy !== author.id);
}

export class RollCardData extends foundry.abstract.TypeDataModel<RollCardSchema, ChatMessage.Implementation> {
  static override defineSchema(): RollCardSchema {
    return { ...commonSchema(), ...kindsSchema() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    migrateFormat1Card(source);
    salvageJunk(this.schema, source);
    return super.migrateData(source);
  }

  override prepareBaseData(): void {
    if (!isRefereed(this.parent, this.seal)) Object.assign(this, emptyLedger());
  }

  /** A copy for the referee to change and write back. */
  draft(): CardData {
    const facts = this.toObject();
    return isRefereed(this.parent, facts.seal) ? facts : { ...facts, ...emptyLedger(), seal: sealOf(this.parent) };
  }

  /** What the rules make of the card's first roll, against its first target. */
  get result(): Result | null {
    return mainResult(this);
  }
}
