export interface RuleOptions {
  /** The d6s on each side of a test. Major actions always roll three. */
  testDice: number;
  criticalTests: boolean;
  ruleOfCool: boolean;
  coolOnHits: boolean;
  fixedAction: number;
  fixedResistance: number;
  majorActions: boolean;
  surpassing: boolean;
  tasks: boolean;
  groupActions: boolean;
  lastStand: boolean;
  advancement: boolean;
  maneuvers: boolean;
  pushing: boolean;
  signatureMoves: boolean;
  measuring: boolean;
  actionLimit: "off" | "warn" | "block";
}

export const FULL_GAME: Readonly<RuleOptions> = Object.freeze({
  testDice: 3,
  criticalTests: true,
  ruleOfCool: true,
  coolOnHits: true,
  fixedAction: 13,
  fixedResistance: 1,
  majorActions: true,
  surpassing: true,
  tasks: true,
  groupActions: true,
  lastStand: true,
  advancement: true,
  maneuvers: true,
  pushing: true,
  signatureMoves: true,
  measuring: true,
  actionLimit: "warn",
});

export const OLD_FASHIONED: Readonly<RuleOptions> = Object.freeze({
  ...FULL_GAME,
  testDice: 2,
  criticalTests: false,
  coolOnHits: false,
  fixedAction: 12,
  majorActions: false,
  surpassing: false,
  tasks: false,
  advancement: false,
  groupActions: false,
  lastStand: false,
  maneuvers: false,
  pushing: false,
  signatureMoves: false,
  measuring: false,
});

/** An option that is left out takes the full game's value. */
export function rule<Name extends keyof RuleOptions>(name: Name, options?: Partial<RuleOptions>): RuleOptions[Name] {
  return options?.[name] ?? FULL_GAME[name];
}
