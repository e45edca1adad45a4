import { keysOf, recordOf } from "./casts.ts";
import { SYSTEM_ID } from "./constants.ts";
import { campaignSchema, NO_CAMPAIGN, type Campaign } from "./data/campaign.ts";
import { isSameJson } from "./json.ts";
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

/** What the GM has prepared for a search. It is kept out of chat until it is told. */
export interface Find {
  concealment: number | null;
  find: string;
  hint: string;
  /** The UUID of a hidden trap's token. */
  trap: string;
}

export const NO_FIND: Find = { concealment: null, find: "", hint: "", trap: "" };

/** A job that a referee has begun. Its id and its action are its intent's. */
export interface OpenJob {
  id: string;
  action: string;
  plan: unknown;
}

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

/** What the panel has shown of the user's own rolls. The cards cannot say what this user has read, or in which order. */
export interface LastRoll {
  key: string;
  /** When the newest card with one of those rolls was posted. */
  newest: number;
  /** The latest things told beside them. */
  heard: string[];
}

/** What is worked out or drawn again when a setting changes. applications/live.ts does each. */
export type Refresh =
  | "referee"
  | "config"
  | "actors"
  | "light"
  | "windows"
  | "tracker"
  | "cards"
  | "votes"
  | "finds"
  | "panel"
  | "waiting"
  | "levels";

interface SettingEntry<Value> {
  default: Value;
  /** Left out, the setting has its default's type. */
  type?: foundry.data.fields.DataField.Any;
  /** Left out, it is the world's. */
  scope?: "user" | "client";
  /** Foundry's own list draws it from its field, and names it from `ROC.Setting`. */
  config?: true;
  /** In this order. Left out, the open windows are drawn again. */
  refreshes?: Refresh[];
}

const entry = <Value>(setting: SettingEntry<Value>): SettingEntry<Value> => setting;

export const RULE_OPTIONS = keysOf(FULL_GAME);

const ruleOption = <Name extends keyof RuleOptions>(
  name: Name,
  ...also: Refresh[]
): SettingEntry<RuleOptions[Name]> => ({
  default: FULL_GAME[name],
  refreshes: [...also, "cards", "windows"],
});

function rollTable(id: string): SettingEntry<string | null> {
  const initial = `Compendium.${SYSTEM_ID}.tables.RollTable.${id}`;
  return { default: initial, type: new DocumentUUIDField({ type: "RollTable", blank: true, initial }), config: true };
}

const SETTINGS = {
  ...recordOf(RULE_OPTIONS, (name) => ruleOption(name)),
  ruleOfCool: ruleOption("ruleOfCool", "waiting"),
  majorActions: ruleOption("majorActions", "levels", "actors"),
  surpassing: ruleOption("surpassing", "panel"),
  pushing: ruleOption("pushing", "panel"),
  signatureMoves: ruleOption("signatureMoves", "waiting"),
  tasks: ruleOption("tasks", "panel"),
  lastStand: ruleOption("lastStand", "waiting"),
  advancement: ruleOption("advancement", "levels"),
  measuring: ruleOption("measuring", "light", "panel"),
  actionLimit: ruleOption("actionLimit", "tracker"),
  campaign: entry<Campaign>({
    default: NO_CAMPAIGN,
    type: new SchemaField(campaignSchema()),
    refreshes: ["config", "levels", "waiting", "actors", "cards", "windows"],
  }),
  standingDifficulty: entry({ default: 0 }),
  standingRisk: entry<{ level: number | null; to: string }>({ default: { level: null, to: "pain" } }),
  standingFind: entry({ default: NO_FIND }),
  finds: entry<(Find & { card: string })[]>({ default: [], refreshes: ["finds", "windows"] }),
  autoApply: entry({ default: false, type: new BooleanField(), config: true }),
  hideNumbers: entry({
    default: false,
    type: new BooleanField(),
    config: true,
    refreshes: ["waiting", "levels", "cards", "windows"],
  }),
  fightStory: entry({ default: true, type: new BooleanField(), config: true }),
  mishapTable: rollTable("tableMishaps0000"),
  complicationTable: rollTable("tableComplicate0"),
  dialogFirst: entry({ default: false, type: new BooleanField(), config: true, scope: "user" }),
  waitingPanel: entry<PanelState>({
    default: { corner: null, folded: false, dismissed: "" },
    scope: "client",
    refreshes: ["panel"],
  }),
  /** What is being typed, or was when a page closed. applications/unsaved.ts brings it back. */
  unsaved: entry<{ user: string; tab: string; place: string; json: string }[]>({
    default: [],
    scope: "client",
    refreshes: [],
  }),
  /** By user: the fights that they have ended here, until the card of each is posted. */
  untoldFights: entry<Record<string, unknown[]>>({ default: {}, scope: "client", refreshes: [] }),
  lastRoll: entry<LastRoll>({ default: { key: "", newest: 0, heard: [] }, scope: "client", refreshes: [] }),
  /** The steps that the user has taken off their waiting list. */
  putAway: entry<string[]>({ default: [], scope: "user", refreshes: ["panel"] }),
  session: entry<GameSession>({
    default: { number: 1, start: 0, ended: false, spent: [] },
    refreshes: ["votes", "windows"],
  }),
  openJobs: entry<OpenJob[]>({ default: [], refreshes: [] }),
  refereeTab: entry({ default: "", refreshes: ["referee"] }),
  welcomed: entry({ default: false }),
  format: entry({ default: 0 }),
};

export type SettingName = keyof typeof SETTINGS;

export type Settings = RuleOptions & {
  [Name in Exclude<SettingName, keyof RuleOptions>]: (typeof SETTINGS)[Name]["default"];
};

/** The typings check one named setting at a time. They cannot follow a loop, and do not know 14's core settings. */
interface SettingsStore {
  register(namespace: string, name: string, config: object): void;
  get(namespace: string, name: string): unknown;
  set(namespace: string, name: string, value: unknown): Promise<unknown>;
  settings: { has(key: string): boolean };
}

export const settingsStore = (): SettingsStore => game.settings;

export function registerSettings(refresh: (what: Refresh) => void): void {
  for (const [name, { refreshes, ...given }] of Object.entries<SettingEntry<unknown>>(SETTINGS)) {
    settingsStore().register(SYSTEM_ID, name, {
      ...(given.config && { name: `ROC.Setting.${name}.name`, hint: `ROC.Setting.${name}.hint` }),
      scope: "world",
      config: false,
      type: given.default?.constructor,
      ...given,
      onChange: () => (refreshes ?? ["windows"]).forEach(refresh),
    });
  }
}

export const setting = <Name extends SettingName>(name: Name) => game.settings.get(SYSTEM_ID, name);

export async function saveByName(name: string, value: unknown): Promise<void> {
  await settingsStore().set(SYSTEM_ID, name, value);
  // Foundry says nothing when a module's hook refuses the write.
  if (!isSameJson(settingsStore().get(SYSTEM_ID, name), value)) throw new Refusal("notSaved");
}

export const saveSetting = <Name extends SettingName>(
  name: Name,
  value: foundry.helpers.ClientSettings.SettingCreateData<typeof SYSTEM_ID, Name>,
): Promise<void> => saveByName(name, value);

export const ruleOptions = (): RuleOptions => Object.assign({ ...FULL_GAME }, recordOf(RULE_OPTIONS, setting));
