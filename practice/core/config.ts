import type { Data, DocumentName, Generation } from "../shared/protocol.ts";
import type { DataModel } from "./data/model.ts";
import type { Roll } from "./dice/roll.ts";
import type { ClientDocument } from "./documents/document.ts";
import { open } from "./guard.ts";

interface StatusEffect extends Data {
  id: string;
  name: string;
  img?: string;
  _id?: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpExecArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

type Modes = Record<string, { label: string; icon: string }>;

function documentConfig<T extends object>(extra: T) {
  return {
    documentClass: undefined as unknown as typeof ClientDocument,
    dataModels: open<Record<string, typeof DataModel>>({}),
    typeLabels: open<Record<string, string>>({}),
    ...extra,
  };
}

const coreStatus = (id: string, name: string, icon = "aura"): StatusEffect => ({
  id,
  name: `EFFECT.Status${name}`,
  img: `icons/svg/${icon}.svg`,
});

export const CONFIG = {
  ActiveEffect: documentConfig<{ legacyTransferral?: boolean; expiryAction?: "update" | "delete" | null }>({}),
  Actor: documentConfig({ trackableAttributes: open<Data>({}) }),
  Adventure: documentConfig({}),
  ChatMessage: documentConfig<{ modes?: Modes }>({}),
  Combat: documentConfig({}),
  Combatant: documentConfig({}),
  Folder: documentConfig({}),
  Item: documentConfig({}),
  JournalEntry: documentConfig({}),
  JournalEntryPage: documentConfig({}),
  Macro: documentConfig({}),
  RollTable: documentConfig({}),
  Scene: documentConfig({}),
  Setting: documentConfig({}),
  TableResult: documentConfig({}),
  Token: documentConfig({
    rulerClass: Object as new (token: never) => object,
    movement: {
      actions: open<Record<string, { teleport: boolean; measure: boolean; walls: string | null }>>({
        walk: { teleport: false, measure: true, walls: "move" },
        fly: { teleport: false, measure: true, walls: "move" },
        blink: { teleport: true, measure: true, walls: "move" },
        displace: { teleport: true, measure: false, walls: null },
      }),
    },
  }),
  User: documentConfig({}),
  Wall: documentConfig({}),
  AmbientLight: documentConfig({}),
  Dice: {
    rolls: [],
    randomUniform: Math.random,
    fulfillment: {
      dice: open(Object.fromEntries([4, 6, 8, 10, 12, 20, 100].map((faces) => [`d${faces}`, { label: `d${faces}` }]))),
      methods: open({}),
    },
  } as {
    fulfillment: { dice: Record<string, Data>; methods: Record<string, { label: string; interactive?: boolean }> };
    rolls: (typeof Roll)[];
    randomUniform(): number;
    rollModes?: Modes;
  },
  TextEditor: { enrichers: [] as Enricher[] },
  sounds: { dice: "sounds/dice.wav" },
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  statusEffects: [
    coreStatus("dead", "Dead", "skull"),
    coreStatus("unconscious", "Unconscious"),
    coreStatus("stun", "Stunned"),
    coreStatus("prone", "Prone"),
    coreStatus("fly", "Flying"),
    coreStatus("blind", "Blind"),
    coreStatus("invisible", "Invisible"),
  ],
  ui: { chat: undefined as unknown },
  time: { turnTime: 0, roundTime: 0 },
};

export function getDocumentClass(name: string): typeof ClientDocument {
  if (!(name in CONFIG)) throw new Error(`The practice table has no ${name} documents.`);
  return CONFIG[name as DocumentName].documentClass;
}

const MODES: Modes = {
  public: { label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  gm: { label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  blind: { label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  self: { label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
};

/** Generation 14 keys the list by id as well, loses entries to `splice`, and breaks on a repeated id. */
function keyedById(statuses: StatusEffect[]): StatusEffect[] {
  const list: StatusEffect[] = [];
  const isId = (key: string | symbol) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const keyed = new Proxy(list, {
    get(_, key) {
      if (key === "splice") throw new Error("CONFIG.statusEffects.splice loses entries in generation 14.");
      return isId(key) ? list.find(({ id }) => id === key) : (Reflect.get(list, key) as unknown);
    },
    set(_, key, status: StatusEffect) {
      const index = list.findIndex(({ id }) => id === status.id);
      if (isId(key)) return Reflect.set(list, index < 0 ? list.length : index, status);
      if (key === String(list.length) && index >= 0) throw new Error(`The status id "${status.id}" is used twice.`);
      return Reflect.set(list, key, status);
    },
  });
  keyed.push(...statuses);
  return keyed;
}

export function configureGeneration(generation: Generation): void {
  if (generation === 13) {
    CONFIG.Dice.rollModes = open(Object.fromEntries(Object.entries(MODES).map(([key, mode]) => [`${key}roll`, mode])));
    CONFIG.ActiveEffect.legacyTransferral = true;
    return;
  }
  CONFIG.ChatMessage.modes = open({ ...MODES, ic: { label: "CHAT.InCharacter", icon: "fa-solid fa-hat-wizard" } });
  CONFIG.ActiveEffect.expiryAction = "update";
  let statuses = keyedById(CONFIG.statusEffects);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list: StatusEffect[]) => {
      statuses = keyedById(list);
    },
  });
}
