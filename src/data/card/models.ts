import { choice, html, list, text, type Schema } from "../fields.ts";
import { model, type ModelClass } from "../model.ts";
import { rollCardSchema, type CardData } from "./schema.ts";
import { mainAttempt, resultOf, type Result } from "./verdict.ts";

type CardBase<Make extends () => Schema> = ModelClass<ReturnType<Make>, ChatMessage.Implementation>;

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

const emptyLedger = (): Pick<CardData, "votes" | "applied" | "intents"> => ({ votes: [], applied: [], intents: [] });

const RollCardBase: CardBase<typeof rollCardSchema> = model(rollCardSchema);

export class RollCardData extends RollCardBase {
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
    const attempt = mainAttempt(this);
    return attempt ? resultOf(this, attempt) : null;
  }
}

const voteCardSchema = () => ({ card: text(), attempt: text(), actor: text(), pitch: text() });
const VoteCardBase: CardBase<typeof voteCardSchema> = model(voteCardSchema);

/** The public face of a private roll's vote. The vote itself stays on the roll's card. */
export class VoteCardData extends VoteCardBase {}

const noteSchema = () => ({
  kind: choice(["plain", "task", "welcome"]),
  title: text(),
  img: text(),
  lines: list(text()),
  description: html(),
  /** The UUID of the task that the card shows. */
  subject: text(),
});
const NoteBase: CardBase<typeof noteSchema> = model(noteSchema);

/** A card with no roll: an item shown, a rest, a recap. */
export class NoteCardData extends NoteBase {}
