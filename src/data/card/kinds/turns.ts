// The kinds of card that the clock posts as turns start and end.
import { termLabel, wordsOf } from "../../../config.ts";
import { t } from "../../../i18n.ts";
import { LAST_STAND } from "../../../rules/conditions.ts";
import { damageAfterTags, NO_TRAITS } from "../../../rules/tags.ts";
import { eachTurnTexts } from "../../each-turn.ts";
import { lastStandIn } from "../../history/kinds/health.ts";
import { TEXT, WHOLE, wordsField } from "../../system-data.ts";
import { change, following, slotOf, when, type Change, type PendingChange } from "../change.ts";
import { labelledSchema, traitsField, turnsSchema, whoSchema, type DataOf } from "../fields.ts";
import type { CardData } from "../roll-card.ts";
import { leadAttempts, outcomeOf } from "../verdict.ts";
import { rollTitle } from "../words.ts";
import type { CardKind } from "./index.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

const bearerSchema = () => ({
  id: new StringField(TEXT),
  ...whoSchema(),
  /** As it was rolled. */
  amount: new NumberField(WHOLE),
  traits: traitsField(),
});

const eachTurnSchema = () => ({
  ...labelledSchema(),
  ...turnsSchema(),
  img: new StringField(TEXT),
  damage: new StringField(TEXT),
  heals: new BooleanField(),
  tags: wordsField(),
  /** The players see it at work, but have not seen where it came from, and so do not learn its name or its formula. */
  unexplained: new BooleanField(),
  bearers: new ArrayField(new SchemaField(bearerSchema())),
});

type Part = DataOf<typeof eachTurnSchema>;

export function pendingTick(
  { heals, tags }: Part,
  { id, uuid, amount, traits }: Part["bearers"][number],
): PendingChange {
  const moved = heals ? amount : -damageAfterTags(amount, tags, traits ?? NO_TRAITS);
  return following(slotOf("turn", id), uuid, [change(uuid, "health", moved)]);
}

/** One condition's or effect's damage or healing, for all whose turn has just begun. */
export const EACH_TURN: CardKind<typeof eachTurnSchema> = {
  schema: eachTurnSchema,
  title: (part) => wordsOf(part) || t(part.heals ? "Card.healingEachTurn" : "Field.eachTurn"),
  subtitle: ({ damage, heals }) => eachTurnTexts({ damage, heals }).join(""),
  pendingChanges: (part) => part.bearers.map((bearer) => pendingTick(part, bearer)),
};

/** What each save on the card brings, once it is rolled. */
function onSaves(facts: CardData, changes: (uuid: string, isWon: boolean) => Change[]): PendingChange[] {
  return leadAttempts(facts).map((attempt) => {
    const [{ uuid }, outcome] = [attempt.actor, outcomeOf(facts, attempt)];
    return following(slotOf("save", attempt.id), uuid, outcome ? changes(uuid, outcome === "success") : []);
  });
}

const endingSchema = () => ({
  ...labelledSchema(),
  ...turnsSchema(),
  /** The UUIDs of the effects. A save is due only while its own is there. */
  effects: new ArrayField(new StringField(TEXT)),
});

/** The saves that end a condition or an effect, for all whose turn has just ended. Its card is a request too. */
export const ENDING: CardKind<typeof endingSchema> = {
  schema: endingSchema,
  title: (part, facts) => t("Card.ending", { name: wordsOf(part), title: rollTitle(facts) }),
  pendingChanges: ({ key, effects }, facts) =>
    onSaves(facts, (uuid, isWon) => [change(uuid, "ended", Number(isWon), key)]).map((pending) => ({
      ...pending,
      against: { key, effects },
    })),
};

const lastStandSchema = () => ({
  ...turnsSchema(),
  /** How far the character's history had come. Any healing after that ends the call for it. */
  order: new NumberField(WHOLE),
});

/** A Down character's luck save, at the start of their turn. */
export const LAST_STAND_KIND: CardKind<typeof lastStandSchema> = {
  schema: lastStandSchema,
  title: () => t("Option.lastStand.name"),
  subtitle: () => t("Card.lastStand", { name: termLabel(LAST_STAND.attribute), health: LAST_STAND.health }),
  pendingChanges: ({ fight }, facts) =>
    onSaves(facts, (uuid, isWon) => when(isWon, change(uuid, "health", LAST_STAND.health, lastStandIn(fight)))),
};
