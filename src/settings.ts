import { SYSTEM_ID } from "./constants.ts";
import type { RiskDestination } from "./data/card/attempt.ts";
import { FULL_GAME, type RuleOptions } from "./rules/index.ts";

export interface GameSession {
  number: number;
  /** When it began, in milliseconds; the recap covers the cards since then. */
  start: number;
  ended: boolean;
  /** Who has spent the once-a-session use, and on which roll. */
  spent: { user: string; roll: string }[];
}

/** What the GM has prepared for a search. It is kept out of chat until it is told. */
export interface Find {
  concealment: number | null;
  find: string;
  hint: string;
  /** The UUID of a hidden trap's token. */
  trap: string;
}

export const NO_FIND: Find = { concealment: null, find: "", hint: "", trap: "" };

export interface Corner {
  left: number;
  top: number;
}

/** The waiting panel, as the user has left it in this browser. */
export interface PanelState {
  corner: Corner | null;
  folded: boolean;
  /** The roll that the user has put away. */
  dismissed: string;
}

interface Settings extends RuleOptions {
  standingDifficulty: number;
  standingRisk: { level: number | null; to: RiskDestination };
  standingFind: Find;
  finds: (Find & { card: string })[];
  autoApply: boolean;
  hideNumbers: boolean;
  mishapTable: string;
  complicationTable: string;
  dialogFirst: boolean;
  waitingPanel: PanelState;
  session: GameSession;
  refereeTab: string;
  welcomed: boolean;
  format: number;
}

const DEFAULTS: Settings = {
  ...FULL_GAME,
  standingDifficulty: 0,
  standingRisk: { level: null, to: "pain" },
  standingFind: NO_FIND,
  finds: [],
  autoApply: false,
  hideNumbers: false,
  mishapTable: `Compendium.${SYSTEM_ID}.tables.RollTable.tableMishaps0000`,
  complicationTable: `Compendium.${SYSTEM_ID}.tables.RollTable.tableComplicate0`,
  dialogFirst: false,
  waitingPanel: { corner: null, folded: false, dismissed: "" },
  session: { number: 1, start: 0, ended: false, spent: [] },
  refereeTab: "",
  welcomed: false,
  format: 0,
};

export type SettingName = keyof Settings;

export const RULE_OPTIONS = Object.keys(FULL_GAME) as (keyof RuleOptions)[];

/** The rest have a window of their own, or are the system's bookkeeping. */
const IN_FOUNDRYS_LIST: SettingName[] = ["autoApply", "hideNumbers", "mishapTable", "complicationTable", "dialogFirst"];

const SCOPES: Partial<Record<SettingName, string>> = { dialogFirst: "user", waitingPanel: "client" };

/** Foundry's typings want each key declared a second time; `Settings` above already does that job. */
interface SettingsStore {
  register(namespace: string, name: string, config: object): void;
  get(namespace: string, name: string): unknown;
  set(namespace: string, name: string, value: unknown): Promise<unknown>;
}

export const settingsStore = (): SettingsStore => game.settings;

export function registerSettings(onChange: (name: SettingName) => void): void {
  for (const name of Object.keys(DEFAULTS) as SettingName[]) {
    const initial = DEFAULTS[name];
    const listed = IN_FOUNDRYS_LIST.includes(name);
    settingsStore().register(SYSTEM_ID, name, {
      ...(listed && { name: `ROC.Setting.${name}.name`, hint: `ROC.Setting.${name}.hint` }),
      scope: SCOPES[name] ?? "world",
      config: listed,
      type: initial.constructor,
      default: initial,
      onChange: () => onChange(name),
    });
  }
}

export function setting<Name extends SettingName>(name: Name): Settings[Name] {
  return settingsStore().get(SYSTEM_ID, name) as Settings[Name];
}

export async function saveSetting<Name extends SettingName>(name: Name, value: Settings[Name]): Promise<void> {
  await settingsStore().set(SYSTEM_ID, name, value);
}

export function ruleOptions(): RuleOptions {
  return Object.fromEntries(RULE_OPTIONS.map((name) => [name, setting(name)])) as unknown as RuleOptions;
}

/** Whether this user may see DLs, defenses and the odds that follow from them. */
export const seesNumbers = (): boolean => game.user.isGM || !setting("hideNumbers");
