import { COLLECTIONS, type PrimaryName, type World } from "../shared/protocol.ts";
import { WorldCollection } from "./collections.ts";
import { configureGeneration } from "./config.ts";
import { expireEffects } from "./documents/active-effect.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-schema.ts";
import { receive } from "./documents/receive.ts";
import { DOCUMENTS } from "./globals.ts";
import { lacks, open } from "./guard.ts";
import { ClientDocument, CompendiumCollection, CONFIG, game, Hooks, Roll } from "./index.ts";
import { connect, listen, type Transport } from "./socket.ts";
import { seat, type UiHalf } from "./state.ts";

const VERSIONS = { 13: "13.347", 14: "14.360" };

function registerCoreSettings(): void {
  const [key, initial] = seat.generation === 13 ? ["rollMode", "publicroll"] : ["messageMode", "public"];
  game.settings.register("core", key, { type: String, default: initial });
  // Each client has its own in Foundry. The seats share one browser's storage, so here each user has.
  game.settings.register("core", "diceConfiguration", { scope: "user", type: Object, default: {} });
  // Foundry's server keeps this in memory.
  game.settings.register("core", "paused", { scope: "world", type: Boolean, default: true });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", type: Object, default: {} });
  const diagonals = seat.manifest.grid?.diagonals ?? 0;
  game.settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: diagonals });
  let before = 0;
  Hooks.once("setup", () => (before = game.time.worldTime));
  game.settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(time: number, options, userId) {
      const delta = time - before;
      before = time;
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
      void expireEffects("time");
    },
  });
}

function markLacking(): void {
  lacks(ClientDocument, "link", "permission", "isEmbedded", "inCompendium", "collection");
  lacks(DOCUMENTS.ChatMessage, "user");
  lacks(DOCUMENTS.TableResult, "text");
  lacks(DOCUMENTS.Combat, "isActive");
  lacks(DOCUMENTS.Combatant, "combat", "players");
  lacks(DOCUMENTS.Scene, seat.generation === 14 ? "background" : "levels");
  lacks(DOCUMENTS.TokenDocument, "inCombat", "movement", "pauseMovement", "regions");
  lacks(DOCUMENTS.ActiveEffect, "label", "icon", ...(seat.generation === 14 ? ["changes"] : ["start", "showIcon"]));
}

function configure(): void {
  const { generation, manifest, userId } = seat;
  const system = { ...manifest, documentTypes: open(manifest.documentTypes ?? {}), api: undefined };
  Object.assign(game, { userId, system, version: VERSIONS[generation] });
  configureGeneration(generation);
  CONFIG.Dice.rolls.push(Roll);
  for (const Class of Object.values(DOCUMENTS)) {
    const name = Class.documentName;
    const subtypes = Object.keys(manifest.documentTypes?.[name] ?? {});
    game.documentTypes[name] = ["base", ...subtypes];
    CONFIG[name].documentClass = Class;
    for (const type of subtypes) CONFIG[name].typeLabels[type] = `TYPES.${name}.${type}`;
  }
  if (generation === 14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  markLacking();
  registerCoreSettings();
}

function loadDocuments(world: World, names: PrimaryName[]): void {
  for (const name of names) {
    const key = COLLECTIONS[name];
    const collection: WorldCollection<ClientDocument> = key === "settings" ? new WorldCollection(name) : game[key];
    game.collections.set(name, collection);
    for (const source of world[key]) collection._load(source);
  }
}

function presence(userId: string, active: boolean): void {
  seat.activeUsers = [...seat.activeUsers.filter((id) => id !== userId), ...(active ? [userId] : [])];
  Hooks.callAll("userConnected", game.users.get(userId), active);
}

/** Foundry's start-up, in its order. Nothing here needs a page. */
export async function start(half: UiHalf, base: string, transport: Transport, loadSystem: () => Promise<void>) {
  const { kind: _kind, world, ...welcome } = await connect(transport);
  Object.assign(seat, welcome, { half, base, documentsReady: false });
  configure();
  loadDocuments(world, ["Setting"]);
  const packs = Promise.all((seat.manifest.packs ?? []).map((pack) => CompendiumCollection.load(pack)));
  await loadSystem();
  Hooks.callAll("init");

  await game.i18n.initialize();
  for (const { documentName } of Object.values(DOCUMENTS)) {
    for (const model of Object.values(CONFIG[documentName].dataModels))
      game.i18n._localizeFields(model.schema, model.LOCALIZATION_PREFIXES);
  }
  Hooks.callAll("i18nInit");

  for (const pack of await packs) game.packs.set(pack.collection, pack);
  loadDocuments(
    world,
    (Object.keys(COLLECTIONS) as PrimaryName[]).filter((name) => name !== "Setting"),
  );
  seat.documentsReady = true;
  for (const collection of game.collections) collection.forEach((document) => document._safePrepareData());
  Hooks.callAll("setup");

  await half.createUi();
  listen({ write: receive, presence });
  game.ready = true;
  Hooks.callAll("ready");
}
