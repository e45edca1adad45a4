// What the GM has prepared for a search stays in a world setting until the card may tell it.
import type { CardData } from "../../data/card/roll-card.ts";
import { leadAttempts, mainAttempt, outcomeOf } from "../../data/card/verdict.ts";
import { isBlind, who } from "../../data/gate.ts";
import { inWorld, type Card } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readOptionalWhole, readText } from "../../input.ts";
import { NO_FIND, setting, type Find } from "../../settings.ts";
import { onKind } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { changeSetting } from "../core/writes.ts";
import { isShownToGM } from "../referee/commit.ts";
import { skillsOf } from "../roll/attempts.ts";
import { CardRoller } from "../roll/card-roller.ts";

export const findOf = (card: { id: string }): Find => setting("finds").find((find) => find.card === card.id) ?? NO_FIND;

export function readFind(typed: Record<string, unknown>): Find {
  return {
    concealment: readOptionalWhole(typed.concealment, t("Field.concealment")),
    find: readText(typed.find, t("Field.find")),
    hint: readText(typed.hint, t("Field.hint")),
    trap: readText(typed.trap, t("Field.trap")),
  };
}

/** An older search keeps what it has told, and forgets the rest. */
const KEPT_FINDS = 50;

export function prepareFind(card: string, find: Find): Promise<void> {
  return changeSetting("finds", (finds) =>
    [...finds.filter((each) => each.card !== card), { ...find, card }].slice(-KEPT_FINDS),
  );
}

/** A player's own search takes up what the GM has ready, if it was rolled against that number. */
function meetsStandingFind(facts: CardData): boolean {
  const { concealment, find, hint, trap } = setting("standingFind");
  const isOwnSearch = facts.search !== undefined && !facts.request;
  return isOwnSearch && Boolean(find || hint || trap) && mainAttempt(facts)?.difficulty === concealment;
}

async function adoptStandingFind(card: Card): Promise<void> {
  const isNew = card.system.unfinished && !card.system.seal;
  if (isNew && isShownToGM(card) && meetsStandingFind(card.system) && findOf(card) === NO_FIND)
    await prepareFind(card.id, setting("standingFind"));
}

const isFound = (facts: CardData): boolean => leadAttempts(facts).some((each) => outcomeOf(facts, each) === "success");

/** The card tells the find for as long as the search has succeeded, and the players may know that. */
function tellFind(card: Card, { facts }: CardRoller): void {
  if (!facts.search || findOf(card) === NO_FIND) return;
  const { find, trap } = isFound(facts) && !isBlind(card, facts) ? findOf(card) : NO_FIND;
  if (find === facts.search.find && trap === facts.search.trap.uuid) return;
  const token = inWorld(trap);
  const name = token instanceof TokenDocument ? token.name : "";
  Object.assign(facts.search, { find, trap: { uuid: trap, name, hidden: false } });
}

export const SEARCHES = {
  planRoll({ kind }) {
    if (kind !== "search") return undefined;
    return {
      terms: { kind, skills: skillsOf("awareness", "insight"), difficulty: setting("standingFind").concealment },
      part: { search: { find: "", trap: who(), hint: "" } },
    };
  },

  /** The referee acts on a find's number, so a player's link or macro cannot lower it. */
  beforeRoll(_config, facts) {
    const [attempt, { concealment }] = [mainAttempt(facts), setting("standingFind")];
    if (attempt?.kind === "search" && concealment !== null && !game.user.isGM) attempt.difficulty = concealment;
  },

  needsReferee: meetsStandingFind,
  beforeAutomation: adoptStandingFind,
  beforeCommit: tellFind,

  cardActions: {
    prepareFind: {
      icon: "magnifying-glass",
      canUse: ({ facts, user }) => user.isGM && facts.search !== undefined,
      async run({ card, facts, intent, onFailure }) {
        const [find, before] = [readFind(intent), findOf(card)];
        await prepareFind(card.id, find);
        onFailure(() => prepareFind(card.id, before));
        for (const attempt of leadAttempts(facts)) attempt.difficulty = find.concealment;
      },
    },

    tellHint: onKind("search", {
      icon: "lightbulb",
      canUse: ({ card, facts, part, user }) =>
        user.isGM &&
        !isBlind(card) &&
        !isFound(facts) &&
        leadAttempts(facts).some((attempt) => outcomeOf(facts, attempt) === "failure") &&
        ![part.hint, ""].includes(findOf(card).hint),
      run({ card, part }) {
        part.hint = findOf(card).hint;
      },
    }),
  },
} satisfies Feature;
