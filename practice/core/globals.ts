import { ForcedDeletion, ForcedReplacement } from "../shared/objects.ts";
import { touch, touched, watchClasses, watchSelectors } from "./audit.ts";
import { WorldCollection } from "./collections.ts";
import { Die } from "./dice/terms.ts";
import { guard, unavailable } from "./guard.ts";
import { RecordedHooks } from "./hooks.ts";
import * as core from "./index.ts";
import { seat } from "./state.ts";

const { ActiveEffect, Actor, ChatMessage, Combat, Combatant, Item, JournalEntry, JournalEntryPage } = core;
const { Adventure, Folder, Macro, RollTable, Scene, Setting, TableResult, TokenDocument, User, WallDocument } = core;

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
  AmbientLightDocument: core.AmbientLightDocument,
};

const DEPRECATED_GLOBALS = `Actors Items ActorSheet ItemSheet Application Dialog FormApplication TextEditor DragDrop
  ContextMenu FormDataExtended DocumentSheetConfig Tour Die renderTemplate loadTemplates mergeObject duplicate`;

function clamp(value: number, min: number, max: number): number {
  touch("Math.clamp");
  return Math.min(Math.max(value, min), max);
}

function foundryNamespace() {
  const { DataModel, TypeDataModel, CompendiumCollection } = core;
  return {
    documents: { ...DOCUMENTS, collections: { CompendiumCollection }, abstract: { WorldCollection } },
    abstract: { DataModel, TypeDataModel },
    applications: seat.half.applications,
    canvas: seat.half.canvasClasses,
    nue: seat.half.nue,
    data: { fields: { ...core.fields } },
    dice: { Roll: core.Roll, terms: { Die } },
    utils: { ...core.utils },
  };
}

export function installGlobals(): void {
  const { half } = seat;
  const { game, CONFIG, CONST, Roll, fromUuid, fromUuidSync } = core;
  Object.assign(game, half.game, { canvas: half.canvas });
  const foundry = foundryNamespace();
  watchClasses(foundry);
  watchSelectors();
  const globals = {
    ...DOCUMENTS,
    ...half.globals,
    Roll,
    fromUuid,
    fromUuidSync,
    ...(seat.generation === 14 && {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => new ForcedReplacement(value),
    }),
    Hooks: guard("Hooks", RecordedHooks),
    CONST: guard("CONST", CONST),
    CONFIG: guard("CONFIG", CONFIG),
    canvas: guard("canvas", half.canvas),
    ui: guard("ui", half.ui),
    game: guard("game", game, ["dice3d"]),
    foundry: guard("foundry", foundry),
  };
  for (const [name, value] of Object.entries(globals)) {
    const get = () => {
      touch(name);
      return value;
    };
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
  for (const name of DEPRECATED_GLOBALS.split(/\s+/)) {
    Object.defineProperty(globalThis, name, { get: () => unavailable(`The global ${name}`), configurable: true });
  }
  Object.assign(Math, { clamp });
  Object.assign(globalThis, { practice: { touched, seat: seat.seat } });
}
