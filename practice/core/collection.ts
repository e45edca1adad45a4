/** A Map that iterates over its values. */
export class Collection<T> {
  protected readonly byKey: Map<string, T>;

  constructor(entries?: Iterable<readonly [string, T]>) {
    this.byKey = new Map(entries);
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.byKey.values();
  }

  get size(): number {
    return this.byKey.size;
  }

  get contents(): T[] {
    return [...this.byKey.values()];
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.byKey.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in this collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  set(key: string, value: T): this {
    this.byKey.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.byKey.delete(key);
  }

  clear(): void {
    this.byKey.clear();
  }

  keys(): MapIterator<string> {
    return this.byKey.keys();
  }

  values(): MapIterator<T> {
    return this.byKey.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.byKey.entries();
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(reducer: (sum: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(reducer, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
