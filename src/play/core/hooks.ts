// The system's public hooks. Each is called as `ruleOfCool.<name>`.
import type { Attempt } from "../../data/card/attempt.ts";
import type { Card, Character } from "../../data/world.ts";
import type { TurnEvent } from "../../rules/turns.ts";
import type { RollConfig } from "../roll/config.ts";

export interface ActorTurn extends Pick<TurnEvent, "round" | "skipped"> {
  actor: Character;
  combat: Combat.Implementation;
  /** Names this start or end. The next referee repeats one that was cut short, under the same key. */
  key: string;
}

/** What a card action's hook is told. It runs on the referee's client, after the card is written. */
export interface Click {
  user: User.Implementation;
  attempt: Attempt | undefined;
  slot: string;
}

/** The arguments of each hook. A feature declares its own hooks into this interface. */
export interface Announcements {
  roll: [card: Card, attempt: Attempt | undefined];
  renderCard: [message: ChatMessage.Implementation, element: HTMLElement];
  startTurn: [turn: ActorTurn];
  endTurn: [turn: ActorTurn];
}

export type SystemHooks = {
  [Name in keyof Announcements as `ruleOfCool.${Name}`]: (...args: Announcements[Name]) => void;
} & { "ruleOfCool.preRoll": (config: RollConfig) => boolean | void };

export const mayProceed = (config: RollConfig): boolean => Hooks.call("ruleOfCool.preRoll", config);

// The typings cannot match a name to its arguments until both are known.
const hooks: { callAll(name: string, ...args: unknown[]): unknown } = Hooks;

export const announce = <Name extends keyof Announcements>(name: Name, ...args: Announcements[Name]): void =>
  void hooks.callAll(`ruleOfCool.${name}`, ...args);

export const announceCardAction = (name: string, card: Card, click: Click): void =>
  void hooks.callAll(`ruleOfCool.${name}`, card, click);
