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

const byId = (list: Source[], id: unknown) => list.find((source) => source._id === id);

export function completeWorld(world: Partial<World>): World {
  return Object.fromEntries(Object.values(COLLECTIONS).map((name) => [name, deepClone(world[name] ?? [])])) as World;
}

/** Checks and applies writes. Like Foundry's server, it knows the manifest and none of the system's code. */
export class Database {
  constructor(
    public world: World,
    private readonly manifest: Manifest,
    private readonly generation: Generation,
    private readonly save: (collection: CollectionName, id: string, source: Source | undefined) => void,
  ) {}

  commit(operation: Operation, user: Writer & { id: string }): Write {
    const { action, type, parentUuid } = operation;
    const chain = this.resolve(parentUuid);
    const list = this.siblings(type, chain.at(-1));
    const entries = operation.entries.map((entry) => this.admit(operation, entry, chain, list, user));
    if (action !== "update" && new Set(entries.map(({ _id }) => _id)).size < entries.length) {
      throw new Error(`The same ${type} id was given twice.`);
    }
    for (const entry of entries) {
      const index = list.findIndex(({ _id }) => _id === entry._id);
      if (action === "create") list.push(deepClone(entry));
      else if (action === "delete") list.splice(index, 1);
      else applyChanges(list[index] as Source, entry);
    }
    const delta = this.recordDelta(operation, chain, entries);
    const [root = { type, source: undefined }] = chain;
    const collection = COLLECTIONS[root.type as PrimaryName];
    for (const { _id } of root.source ? [root.source] : entries) {
      this.save(collection, _id, byId(this.world[collection], _id));
    }
    return { ...operation, entries, userId: user.id, delta };
  }

  private resolve(uuid: string | null): Link[] {
    const chain: Link[] = [];
    for (const [, name, id] of uuid?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
      const type = name as DocumentName;
      const source = byId(this.siblings(type, chain.at(-1)), id);
      if (!source) throw new Error(`The parent ${uuid} does not exist.`);
      chain.push({ type, source });
    }
    return chain;
  }

  private siblings(type: DocumentName, parent: Link | undefined): Source[] {
    if (!parent && type in COLLECTIONS) return this.world[COLLECTIONS[type as PrimaryName]];
    if (parent?.type === "Token" && type === "Actor") return [this.actorOf(parent.source)].filter((actor) => !!actor);
    if (parent && CHILDREN[parent.type]?.includes(type as EmbeddedName)) {
      return listOf(parent.source, EMBEDDED[type as EmbeddedName]);
    }
    throw new Error(`A ${type} cannot be stored in ${parent?.type ?? "the world"}.`);
  }

  private actorOf(token: Data): Source | undefined {
    const base = byId(this.world.actors, token.actorId);
    return base && !token.actorLink ? applyDelta(base, (token.delta ?? {}) as Data) : base;
  }

  private owns(user: Writer, chain: Link[]): boolean {
    const { type, source } = chain.findLast((link) => ["Actor", "Token", "Combatant"].includes(link.type)) ?? chain[0]!;
    if (type === "Combat")
      return listOf(source, "combatants").some((c) => this.owns(user, [{ type: "Combatant", source: c }]));
    const owned = type === "Token" || type === "Combatant" ? this.actorOf(source) : source;
    return ownershipLevel(owned, user) >= OWNER;
  }

  private admit(operation: Operation, entry: Data, chain: Link[], list: Source[], user: Writer): Source {
    const { action, type } = operation;
    const creating = action === "create";
    if (creating && !(operation.options.keepId && entry._id)) entry._id = randomID();
    if (!isId(entry._id)) throw new Error(`"${String(entry._id)}" is not a valid id.`);
    const stored = byId(list, entry._id);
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
