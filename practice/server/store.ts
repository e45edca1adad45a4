import { completeWorld } from "./database.ts";
import type { CollectionName, Source, World } from "../shared/protocol.ts";

interface Row {
  key: string;
  collection: CollectionName;
  order: number;
  source?: Source;
}

const TABLE = "documents";
/** In characters, well inside localStorage's quota. A bulk write beyond it relies on IndexedDB alone. */
const JOURNAL_LIMIT = 1_000_000;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error ?? new Error("IndexedDB failed.")));
  });
}

/**
 * One IndexedDB row per document, so a write costs the same in any size of world. A reload can abort a transaction,
 * so each write also waits in localStorage, which is synchronous, until its transaction has completed.
 */
export class WorldStore {
  private readonly orders = new Map<string, number>();
  private readonly batch: Row[] = [];
  private nextOrder = 0;
  private nextEntry = 0;
  private journalSize = 0;

  private constructor(private readonly database: IDBDatabase) {}

  static async open(name: string): Promise<WorldStore> {
    const request = indexedDB.open(name);
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(TABLE, { keyPath: "key" }));
    return new WorldStore(await result(request));
  }

  async load(): Promise<World | null> {
    const unsaved = this.journal;
    await this.write(unsaved.flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]") as Row[]));
    for (const key of unsaved) localStorage.removeItem(key);
    const rows = (await result(this.database.transaction(TABLE).objectStore(TABLE).getAll())) as Row[];
    if (rows.length === 0) return null;
    const world = completeWorld({});
    for (const { key, collection, order, source } of rows.toSorted((a, b) => a.order - b.order)) {
      if (source) world[collection].push(source);
      this.orders.set(key, order);
      this.nextOrder = order + 1;
    }
    return world;
  }

  save(collection: CollectionName, id: string, source: Source | undefined): void {
    const row = this.row(collection, id, source);
    if (this.batch.push(row) === 1) queueMicrotask(() => void this.flush());
  }

  async replace(world: World): Promise<void> {
    for (const key of this.journal) localStorage.removeItem(key);
    this.orders.clear();
    await this.transact((table) => {
      table.clear();
      for (const [collection, sources] of Object.entries(world)) {
        for (const source of sources) table.put(this.row(collection as CollectionName, source._id, source));
      }
    });
  }

  private get prefix(): string {
    return `${this.database.name}/journal/`;
  }

  private get journal(): string[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix))
      .toSorted();
  }

  private row(collection: CollectionName, id: string, source: Source | undefined): Row {
    const key = `${collection}.${id}`;
    const order = this.orders.get(key) ?? this.nextOrder++;
    this.orders.set(key, order);
    return { key, collection, order, source };
  }

  private async flush(): Promise<void> {
    const rows = this.batch.splice(0);
    const json = JSON.stringify(rows);
    const key = this.prefix + String(this.nextEntry++).padStart(12, "0");
    const size = this.journalSize + json.length <= JOURNAL_LIMIT ? json.length : 0;
    const written = this.write(rows);
    if (size > 0) localStorage.setItem(key, json);
    this.journalSize += size;
    await written;
    this.journalSize -= size;
    localStorage.removeItem(key);
  }

  private write(rows: Row[]): Promise<unknown> {
    return this.transact((table) => rows.map((row) => (row.source ? table.put(row) : table.delete(row.key))));
  }

  private transact(write: (table: IDBObjectStore) => unknown): Promise<unknown> {
    const transaction = this.database.transaction(TABLE, "readwrite");
    write(transaction.objectStore(TABLE));
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error ?? new Error("The world was not saved.")));
    });
  }
}
