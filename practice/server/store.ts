import { createStore, promisifyRequest, type UseStore, values } from "idb-keyval";
import { completeWorld } from "./database.ts";
import type { CollectionName, Source, World } from "../shared/protocol.ts";

/** A document, or without `source` its deletion. `order` keeps each collection in the order that it was made in. */
interface Row {
  key: string;
  collection: CollectionName;
  order: number;
  source?: Source;
}

/** Keeps the world in IndexedDB, one row for each document, so that a write costs the same in any size of world. */
export class WorldStore {
  /**
   * Resolves once every `save` so far is stored. A reload can abort a transaction, so the server tells no seat of a
   * write before then. If the browser refuses to store it, that is reported as an error and play goes on.
   */
  saved = Promise.resolve();

  private readonly store: UseStore;
  private readonly orders = new Map<string, number>();
  private readonly batch: Row[] = [];

  constructor(name: string) {
    this.store = createStore(name, "documents");
  }

  async load(): Promise<World | null> {
    const rows = await values<Required<Row>>(this.store);
    if (rows.length === 0) return null;
    const world = completeWorld({});
    for (const { collection, source } of rows.toSorted((a, b) => a.order - b.order)) world[collection].push(source);
    return world;
  }

  /** The documents of one write are stored together. */
  save(collection: CollectionName, id: string, source: Source | undefined): void {
    if (this.batch.push(this.row(collection, id, source)) > 1) return;
    this.saved = Promise.resolve()
      .then(() => this.write(this.batch.splice(0)))
      .catch(reportError);
  }

  /** The table calls this at every start, which also numbers the rows for the saves that follow. */
  replace(world: World): Promise<void> {
    this.orders.clear();
    const rows = Object.entries(world).flatMap(([collection, sources]) =>
      sources.map((source) => this.row(collection as CollectionName, source._id, source)),
    );
    return this.write(rows, { clear: true });
  }

  private row(collection: CollectionName, id: string, source: Source | undefined): Row {
    const key = `${collection}.${id}`;
    const order = this.orders.get(key) ?? this.orders.size;
    this.orders.set(key, order);
    return { key, collection, order, source };
  }

  /** idb-keyval's `clear` and `setMany` are a transaction each, and a reload between the two would lose the world. */
  private write(rows: Row[], { clear = false } = {}): Promise<void> {
    return this.store("readwrite", (table) => {
      if (clear) table.clear();
      for (const row of rows) {
        // A database that version 0.1.0 made reads the key from the row, and throws if it is given one.
        if (row.source) table.put(row, table.keyPath ? undefined : row.key);
        else table.delete(row.key);
      }
      table.transaction.commit();
      return promisifyRequest(table.transaction);
    });
  }
}
