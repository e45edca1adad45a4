// The system's public hooks. Each is called as `ruleOfCool.<name>`.
import type { Attempt } from "../../data/card/attempt.ts";
import type { Card } from "../../data/types.ts";
import type { GameSession } from "../../settings.ts";
import type { CardActionName } from "../features/index.ts";
import type { ActorTurn } from "../referee/clock.ts";
import type { RollConfig } from "../roll/config.ts";

/** What a later step's hook is told. It runs on the referee's client, after the card is written. */
interface Step {
  user: User.Implementation;
  attempt: Attempt | undefined;
  slot: string;
}

interface Announcements extends Record<CardActionName, [card: Card, step: Step]> {
  roll: [card: Card, attempt: Attempt | undefined];
  renderCard: [message: ChatMessage.Implementation, element: HTMLElement];
  startTurn: [turn: ActorTurn];
  endTurn: [turn: ActorTurn];
  startSession: [session: GameSession];
  endSession: [session: GameSession];
}

export type SystemHooks = {
  [Name in keyof Announcements as `ruleOfCool.${Name}`]: (...args: Announcements[Name]) => void;
} & { "ruleOfCool.preRoll": (config: RollConfig) => boolean | void };

export const mayProceed = (name: "preRoll", config: RollConfig): boolean => Hooks.call(`ruleOfCool.${name}`, config);

export function announce<Name extends keyof Announcements>(name: Name, ...args: Announcements[Name]): void {
  // The typings cannot match a name to its arguments until both are known.
  const hooks: { callAll(name: string, ...args: unknown[]): unknown } = Hooks;
  hooks.callAll(`ruleOfCool.${name}`, ...args);
}
