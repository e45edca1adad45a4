// The only list of features. core/feature.ts says what the engine does with it.
import type { Card } from "../../data/world.ts";
import type { Feature } from "../core/feature.ts";
import { APPLY } from "./apply/apply.ts";
import { ATTEMPTS } from "./attempts.ts";
import { CAMPAIGN } from "./campaign/campaign.ts";
import { CHRONICLE } from "./chronicle/recording.ts";
import { CONTESTS, INTERROGATIONS } from "./contests.ts";
import { COOL } from "./cool/cool.ts";
import { EXCHANGES } from "./exchange.ts";
import { FAINTING } from "./fainting.ts";
import { HEROES } from "./heroes.ts";
import { INITIATIVE_ROLLS } from "./initiative.ts";
import { LEVELS } from "./levels/levels.ts";
import { LOOT } from "./loot/loot.ts";
import { MANEUVERING } from "./maneuvers.ts";
import { MIGRATION } from "./migration.ts";
import { MOVING } from "./moving.ts";
import { ONCE } from "./once.ts";
import { ORIGINS } from "./origins.ts";
import { PUSHING } from "./pushing.ts";
import { REACTIONS } from "./reactions.ts";
import { RENAMING } from "./rename.ts";
import { REQUESTS } from "./requests.ts";
import { SEARCHES } from "./search.ts";
import { SESSIONS } from "./session.ts";
import { SIGNATURE_MOVES } from "./signature-moves/signature-moves.ts";
import { STAGING } from "./stage/staging.ts";
import { STORY } from "./story/story.ts";
import { TASKS } from "./tasks.ts";
import { TRAPS } from "./traps.ts";
import { TRIPPING_TRAPS } from "./tripping.ts";
import { TUNING } from "./tuning/tuning.ts";
import { TURNS } from "./turns.ts";

/**
 * The order counts. An older world is migrated before anything is recovered. Before a commit, votes are counted (`COOL`),
 * then late dice are rolled (`ATTEMPTS`), and only then is it known whether a search has found anything (`SEARCHES`).
 */
const LIST = [
  MIGRATION,
  APPLY,
  COOL,
  SIGNATURE_MOVES,
  REACTIONS,
  PUSHING,
  ATTEMPTS,
  SEARCHES,
  REQUESTS,
  CONTESTS,
  INTERROGATIONS,
  MANEUVERING,
  ONCE,
  TRAPS,
  TRIPPING_TRAPS,
  MOVING,
  TASKS,
  FAINTING,
  TURNS,
  INITIATIVE_ROLLS,
  STAGING,
  RENAMING,
  LOOT,
  EXCHANGES,
  ORIGINS,
  LEVELS,
  HEROES,
  TUNING,
  CAMPAIGN,
  SESSIONS,
  CHRONICLE,
  STORY,
] as const;

export const FEATURES: readonly Feature[] = LIST;

type ActionsOf<Each> = Each extends { cardActions: infer Actions } ? keyof Actions : never;

export type CardActionName = ActionsOf<(typeof LIST)[number]>;

export const CARD_ACTION_NAMES = FEATURES.flatMap(({ cardActions = {} }) => Object.keys(cardActions));

export const isCardAction = (name: string): name is CardActionName => CARD_ACTION_NAMES.includes(name);

declare module "../core/hooks.ts" {
  interface Announcements extends Record<CardActionName, [card: Card, click: Click]> {}
}
