import { adoptChild, applyDelta, listOf } from "../shared/delta.ts";
import { applyChanges, deepClone, isId, randomID } from "../shared/objects.ts";
import { isGM, mayWrite, OWNER, ownershipLevel, touches, type Writer } from "../shared/permissions.ts";
import { CHILDREN, COLLECTIONS, EMBEDDED } from "../shared/protocol.ts";
import type { CollectionName, Data, DocumentName, EmbeddedName, Manifest, Operation } from "../shared/protocol.ts";
import type { Generation, PrimaryName, Source, World, Write } from "../shared/protocol.ts";
import { sanitizePath } from "../shared/sanitize.ts";

interface Link {
  type: DocumentName;
  source: Source;
}

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** Documents by their ids. */
interface Siblings {
  get(id: string): Source | undefined;
  set(id: string, source: Source): unknown;
  delete(id: string): unknown;
}

const inList = (list: Source[]): Siblings => ({
  get: (id) => list.find(({ _id }) => _id === id),
  set: (_id, source) => list.push(source),
  delete: (id) =>
    list.splice(
      list.findIndex(({ _id }) => _id === id),
      1,
    ),
});

export function completeWorld(world: Partial<World>): World {
  return Object.fromEntries(Object.values(COLLECTIONS).map((name) => [name, deepClone(world[name] ?? [])])) as World;
}

/** Checks and applies writes. Like Foundry's server, it knows the manifest and none of the system's code. */
export class Database {
  /** Keyed, as Foundry's are, so that a write costs the same in any size of world. */
  readonly collections = {} as Record<CollectionName, Map<string, Source>>;

  constructor(
    world: World,
    private readonly manifest: Manifest,
    private readonly generation: Generation,
    private readonly save: (collection: CollectionName, id: string, source: Source | undefined) => void,
  ) {
    this.world = world;
  }

  get world(): World {
    return Object.fromEntries(
      Object.entries(this.collections).map(([name, all]) => [name, [...all.values()]]),
    ) as World;
  }

  set world(world: World) {
    for (const name of Object.values(COLLECTIONS))
      this.collections[name] = new Map(world[name].map((source) => [source._id, source]));
  }

  commit(operation: Operation, user: Writer & { id: string }): Write {
    const { action, type, parentUuid } = operation;
    const chain = this.resolve(parentUuid);
    const siblings = this.siblings(type, chain.at(-1));
    const entries = operation.entries.map((entry) => this.admit(operation, entry, chain, siblings, user));
    if (action !== "update" && new Set(entries.map(({ _id }) => _id)).size < entries.length) {
      throw new Error(`The same ${type} id was given twice.`);
    }
    for (const entry of entries) {
      if (action === "create") siblings.set(entry._id, deepClone(entry));
      else if (action === "delete") siblings.delete(entry._id);
      else applyChanges(siblings.get(entry._id) as Source, entry);
    }
    const delta = this.recordDelta(operation, chain, entries);
    const [root = { type, source: undefined }] = chain;
    const collection = COLLECTIONS[root.type as PrimaryName];
    for (const { _id } of root.source ? [root.source] : entries) {
      this.save(collection, _id, this.collections[collection].get(_id));
    }
    return { ...operation, entries, userId: user.id, delta };
  }

  private resolve(uuid: string | null): Link[] {
    const chain: Link[] = [];
    for (const [, name, id] of uuid?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
      const type = name as DocumentName;
      const source = this.siblings(type, chain.at(-1)).get(id ?? "");
      if (!source) throw new Error(`The parent ${uuid} does not exist.`);
      chain.push({ type, source });
    }
    return chain;
  }

  private siblings(type: DocumentName, parent: Link | undefined): Siblings {
    if (!parent && type in COLLECTIONS) return this.collections[COLLECTIONS[type as PrimaryName]];
    if (parent?.type === "Token" && type === "Actor")
      return inList([this.actorOf(parent.source)].filter((actor) => !!actor));
    if (parent && CHILDREN[parent.type]?.includes(type as EmbeddedName)) {
      return inList(listOf(parent.source, EMBEDDED[type as EmbeddedName]));
    }
    throw new Error(`A ${type} cannot be stored in ${parent?.type ?? "the world"}.`);
  }

  private actorOf(token: Data): Source | undefined {
    const base = this.collections.actors.get(token.actorId as string);
    return base && !token.actorLink ? applyDelta(base, (token.delta ?? {}) as Data) : base;
  }

  private owns(user: Writer, chain: Link[]): boolean {
    const { type, source } = chain.findLast((link) => ["Actor", "Token", "Combatant"].includes(link.type)) ?? chain[0]!;
    if (type === "Combat")
      return listOf(source, "combatants").some((c) => this.owns(user, [{ type: "Combatant", source: c }]));
    const owned = type === "Token" || type === "Combatant" ? this.actorOf(source) : source;
    return ownershipLevel(owned, user) >= OWNER;
  }

  private admit(operation: Operation, entry: Data, chain: Link[], siblings: Siblings, user: Writer): Source {
    const { action, type } = operation;
    const creating = action === "create";
    if (creating && !(operation.options.keepId && entry._id)) entry._id = randomID();
    if (!isId(entry._id)) throw new Error(`"${String(entry._id)}" is not a valid id.`);
    const stored = siblings.get(entry._id);
    if (creating && stored) throw new Error(`The id ${entry._id} already exists among the ${type} documents.`);
    if (!creating && !stored) throw new Error(`${type} ${entry._id} does not exist.`);
    if (type === "Actor" && chain.length > 0 && action !== "update")
      throw new Error("A token's actor can only be updated.");

    const source = stored ?? (entry as Source);
    const owns = !isGM(user) && this.owns(user, [...chain, { type, source }]);
    // Generation 14 refuses a player's new document too, as it comes with those fields (foundryvtt/foundryvtt#14252).
    const guarded = action === "update" || (creating && this.generation === 14);
    const gmOnly = guarded && !isGM(user) ? (this.subtype(type, source)?.gmOnlyFields ?? []) : [];
    if (
      !mayWrite(user, { action, type, embedded: chain.length > 0, source, changes: entry, owns }) ||
      gmOnly.some((path) => touches(entry, ["system", ...path.split(".")]))
    ) {
      throw new Error(`User ${user.id} lacks permission to ${action} ${type} ${entry._id}.`);
    }
    if (action === "delete") return { _id: entry._id };

    this.clean(type, entry, source);
    const now = Date.now();
    entry._stats = {
      ...(creating ? { ...(entry._stats as Data), createdTime: now } : {}),
      modifiedTime: now,
      lastModifiedBy: user.id,
    };
    if (creating && chain.length === 0 && entry.ownership)
      applyChanges(entry, { ownership: { [user.id ?? ""]: OWNER } });
    return entry as Source;
  }

  private subtype(type: DocumentName, source: Data) {
    return this.manifest.documentTypes?.[type]?.[String(source.type)];
  }

  private clean(type: DocumentName, entry: Data, source: Data): void {
    const typed = entry.type ? entry : source;
    const subtype = this.subtype(type, typed);
    const needsSubtype = type === "Actor" || type === "Item" || (type === "ChatMessage" && typed.type !== "base");
    if (entry.type && needsSubtype && !subtype)
      throw new Error(`"${entry.type as string}" is not a valid ${type} type.`);
    const paths = [...(CORE_HTML[type] ?? []), ...(subtype?.htmlFields ?? []).map((path) => `system.${path}`)];
    for (const path of paths) sanitizePath(entry, path.split("."));
    for (const child of CHILDREN[type] ?? []) {
      for (const data of (entry[EMBEDDED[child]] ?? []) as Data[]) this.clean(child, data, data);
    }
  }

  private recordDelta({ type }: Operation, chain: Link[], entries: Source[]): Data | undefined {
    const [, token, actor, item] = chain;
    if (token?.type !== "Token") return undefined;
    const delta = (token.source.delta ??= {}) as Data;
    for (const { _id, _stats, ...changes } of entries) {
      if (!actor) applyChanges(delta, changes);
      else if (item) adoptChild(delta, actor.source, "items", item.source._id);
      else adoptChild(delta, actor.source, EMBEDDED[type as EmbeddedName], _id);
    }
    return delta;
  }
}
