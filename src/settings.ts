import { keysOf, recordOf } from "./casts.ts";
import { SYSTEM_ID } from "./constants.ts";
import { campaignSchema, NO_CAMPAIGN, type Campaign } from "./data/campaign.ts";
import type { OpenTransfer } from "./data/transfer.ts";
import { Refusal } from "./refusal.ts";
import { FULL_GAME, type RuleOptions } from "./rules/index.ts";

const { BooleanField, DocumentUUIDField, SchemaField } = foundry.data.fields;

export interface GameSession {
  number: number;
  /** When it began, in milliseconds. */
  start: number;
  ended: boolean;
  /** Who has spent the once-a-session use, and on which roll. It is `unfinished` until its card has been written. */
  spent: { user: string; roll: string; unfinished?: boolean }[];
}

/** A critical or a cool moment that the whole table saw. */
export interface Highlight {
  session: number;
  card: string;
  attempt: string;
  kind: "success" | "failure" | "cool";
  name: string;
  title: string;
  pitch: string;
}

/** A line for the chronicle, which every player may read. */
export interface StoredMoment {
  session: number;
  id: string;
  kind: "down" | "fight" | "task" | "level" | "loot";
  text: string;
}

/** When a user was a GM, by the server's clock. */
export interface GmTerm {
  user: string;
  from: number;
  until: number | null;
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

export interface Settings extends RuleOptions {
  campaign: Campaign;
  standingDifficulty: number;
  standingRisk: { level: number | null; to: string };
  standingFind: Find;
  finds: (Find & { card: string })[];
  autoApply: boolean;
  hideNumbers: boolean;
  mishapTable: string | null;
  complicationTable: string | null;
  dialogFirst: boolean;
  waitingPanel: PanelState;
  session: GameSession;
  highlights: Highlight[];
  moments: StoredMoment[];
  /** The transfer under way, if there is one. */
  openTransfers: OpenTransfer[];
  gmTerms: GmTerm[];
  refereeTab: string;
  welcomed: boolean;
  format: number;
}

const DEFAULTS: Settings = {
  ...FULL_GAME,
  campaign: NO_CAMPAIGN,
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
  highlights: [],
  moments: [],
  openTransfers: [],
  gmTerms: [],
  refereeTab: "",
  welcomed: false,
  format: 0,
};

export type SettingName = keyof Settings;

export const RULE_OPTIONS = keysOf(FULL_GAME);

const tableField = (initial: string | null) => new DocumentUUIDField({ type: "RollTable", blank: true, initial });

/** Foundry's own list draws these from their fields. The rest have a window of their own, or are bookkeeping. */
const listedFields = (): Partial<Record<SettingName, foundry.data.fields.DataField.Any>> => ({
  autoApply: new BooleanField(),
  hideNumbers: new BooleanField(),
  mishapTable: tableField(DEFAULTS.mishapTable),
  complicationTable: tableField(DEFAULTS.complicationTable),
  dialogFirst: new BooleanField(),
});

const SCOPES: Partial<Record<SettingName, string>> = { dialogFirst: "user", waitingPanel: "client" };

/** The typings check one named setting at a time. They cannot follow a loop, and do not know 14's core settings. */
interface SettingsStore {
  register(namespace: string, name: string, config: object): void;
  get(namespace: string, name: string): unknown;
}

export const settingsStore = (): SettingsStore => game.settings;

export function registerSettings(onChange: (name: SettingName) => void): void {
  const listed = listedFields();
  const fields: typeof listed = { ...listed, campaign: new SchemaField(campaignSchema()) };
  for (const name of keysOf(DEFAULTS)) {
    settingsStore().register(SYSTEM_ID, name, {
      ...(name in listed && { name: `ROC.Setting.${name}.name`, hint: `ROC.Setting.${name}.hint` }),
      scope: SCOPES[name] ?? "world",
      config: name in listed,
      type: fields[name] ?? DEFAULTS[name]?.constructor,
      default: DEFAULTS[name],
      onChange: () => onChange(name),
    });
  }
}

export const setting = <Name extends SettingName>(name: Name) => game.settings.get(SYSTEM_ID, name);

export async function saveSetting<Name extends SettingName>(
  name: Name,
  value: foundry.helpers.ClientSettings.SettingCreateData<typeof SYSTEM_ID, Name>,
): Promise<void> {
  await game.settings.set(SYSTEM_ID, name, value);
  // Foundry says nothing when a module's hook refuses the write.
  if (JSON.stringify(setting(name)) !== JSON.stringify(value)) throw new Refusal("notSaved");
}

export const ruleOptions = (): RuleOptions => Object.assign({ ...FULL_GAME }, recordOf(RULE_OPTIONS, setting));
