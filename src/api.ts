// `game.system.api`: what macros and modules may rely on, beside the documents' own methods.
import { importStarterSet } from "./applications/first-launch/starter.ts";
import { openGmScreen } from "./applications/gm/open.ts";
import { macroApi } from "./applications/hotbar.ts";
import { distance } from "./data/map.ts";
import type { Card } from "./data/world.ts";
import { ROLL_CLASSES } from "./dice/register.ts";
import { rollWhenSaved } from "./documents/rolling.ts";
import { livingParty } from "./play/core/party.ts";
import { createCreature, type NewCreature } from "./play/features/creatures.ts";
import type { ForecastRequest, NamedForecast } from "./play/features/forecast/forecast.ts";
import { levelUp } from "./play/features/levels/levels.ts";
import { request, type Request } from "./play/features/requests.ts";
import { changeSession } from "./play/features/session.ts";
import type { TunedFight, TuningRequest } from "./play/features/tuning/propose.ts";
import { groupAttack, type GroupAttack } from "./play/roll/group-attack.ts";
import { loaded, notifyOnRefusal } from "./refusal.ts";
import * as rules from "./rules/index.ts";

export const api = {
  rules,
  dice: ROLL_CLASSES,
  distance,
  ...macroApi,
  openGmScreen: (): Promise<void> => notifyOnRefusal(() => openGmScreen()),
  request: (asked: Request): Promise<Card | undefined> => rollWhenSaved({}, () => request({ ...asked })),
  groupAttack: (attack: GroupAttack): Promise<Card | undefined> => rollWhenSaved({}, () => groupAttack({ ...attack })),
  setCampaign: (campaign: unknown): Promise<void> =>
    notifyOnRefusal(async () => (await loaded(import("./play/features/campaign/save.ts"))).setCampaign(campaign)),
  forecast: (given?: ForecastRequest): Promise<NamedForecast | undefined> =>
    notifyOnRefusal(async () => (await loaded(import("./play/features/forecast/forecast.ts"))).forecast({ ...given })),
  tuneFight: (given?: TuningRequest): Promise<TunedFight | undefined> =>
    notifyOnRefusal(async () => (await loaded(import("./play/features/tuning/propose.ts"))).tuneFight({ ...given })),
  createCreature: (given?: NewCreature): Promise<Actor.Implementation | undefined> =>
    notifyOnRefusal(() => createCreature({ ...given })),
  importCreatures: (text: string): Promise<Actor.Implementation[] | undefined> =>
    notifyOnRefusal(async () => (await loaded(import("./play/features/paste/paste.ts"))).importCreatures(text)),
  levelUpParty: (): Promise<void> => notifyOnRefusal(() => levelUp(livingParty())),
  importStarterSet: (): Promise<void> => notifyOnRefusal(importStarterSet),
  startSession: (): Promise<void> => notifyOnRefusal(() => changeSession("startSession")),
  endSession: (): Promise<void> => notifyOnRefusal(() => changeSession("endSession")),
};
