// The system's public hooks. Each is called as `ruleOfCool.<name>`.
import type { Attempt } from "../data/card/attempt.ts";
import type { Card } from "../data/types.ts";
import type { GameSession } from "../settings.ts";
import type { CardActionName } from "./card-actions/index.ts";
import type { RollConfig } from "./roll/config.ts";

/** What a later step's hook is told. It runs on the referee's client, after the card is written. */
interface Step {
  user: User.Implementation;
  attempt: Attempt | undefined;
  slot: string;
}

interface Announcements extends Record<CardActionName, [card: Card, step: Step]> {
  roll: [card: Card, attempt: Attempt | undefined];
  renderCard: [message: ChatMessage.Implementation, element: HTMLElement];
  startSession: [session: GameSession];
  endSession: [session: GameSession];
}

interface AnyHooks {
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): unknown;
}

export const mayProceed = (name: "preRoll", config: RollConfig): boolean =>
  (Hooks as AnyHooks).call(`ruleOfCool.${name}`, config);

export function announce<Name extends keyof Announcements>(name: Name, ...args: Announcements[Name]): void {
  (Hooks as AnyHooks).callAll(`ruleOfCool.${name}`, ...args);
}
