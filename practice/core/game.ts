import type { Manifest } from "../shared/protocol.ts";
import { Collection } from "./collection.ts";
import { CombatEncounters, Scenes, Users, WorldCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { RollTable } from "./documents/roll-table.ts";
import type { User } from "./documents/user.ts";
import { open, service } from "./guard.ts";
import { Localization } from "./i18n.ts";
import { ClientSettings } from "./settings.ts";
import { socket } from "./socket.ts";
import { seat } from "./state.ts";

function createGame() {
  const settings = service(new ClientSettings());
  const time = {
    get worldTime(): number {
      return settings.get("core", "time") as number;
    },
    async advance(seconds: number, options = {}): Promise<number> {
      return (await settings.set("core", "time", time.worldTime + seconds, options)) as number;
    },
  };
  return {
    ready: false,
    userId: "",
    version: "",
    release: {
      get generation() {
        return seat.generation;
      },
    },
    system: {} as Manifest & { api?: unknown },
    documentTypes: open<Record<string, string[]>>({}),
    modules: new Collection<never>(),
    i18n: service(new Localization()),
    settings,
    socket,
    time,
    collections: new Collection<WorldCollection<ClientDocument>>(),
    packs: service(new Collection<CompendiumCollection>()),
    users: service(new Users("User")),
    actors: service(new WorldCollection<Actor>("Actor")),
    items: service(new WorldCollection<Item>("Item")),
    scenes: service(new Scenes("Scene")),
    combats: service(new CombatEncounters("Combat")),
    journal: service(new WorldCollection<JournalEntry>("JournalEntry")),
    folders: service(new WorldCollection<Folder>("Folder")),
    macros: service(new WorldCollection<Macro>("Macro")),
    tables: service(new WorldCollection<RollTable>("RollTable")),
    messages: service(new WorldCollection<ChatMessage>("ChatMessage")),
    /** Null until `setup`, as in Foundry. */
    get user(): User {
      return (this.users.get(this.userId) ?? null) as User;
    },
    get paused(): boolean {
      return settings.get("core", "paused") as boolean;
    },
    togglePause(paused: boolean, { broadcast = false } = {}): boolean {
      if (broadcast) void settings.set("core", "paused", paused);
      return paused;
    },
    get combat(): Combat | null {
      return this.combats.viewed;
    },
  };
}

interface Game extends ReturnType<typeof createGame> {}

/** The seat's modules refer to one another in circles, so this is filled in once they have all loaded. */
export const game = {} as Game;

export function initializeGame(): void {
  Object.defineProperties(game, Object.getOwnPropertyDescriptors(createGame()));
}
