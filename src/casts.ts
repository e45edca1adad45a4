// The casts that TypeScript's own library or Foundry's typings force on us. Those that 14 forces are in compat.ts.

/** `Object.fromEntries` forgets which keys it was given. */
export const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> => Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

/** Nor can TypeScript follow a loop that makes a value of another type for each key. */
export const mappedAs = <Mapped>(keys: (keyof Mapped & string)[], make: (key: keyof Mapped) => unknown): Mapped =>
  recordOf(keys, make) as Mapped;

/** `Object.keys` forgets them too. Use this only on an object that has no keys beyond its type's. */
export const keysOf = <Key extends string>(object: Record<Key, unknown>): Key[] => Object.keys(object) as Key[];

// The DOM types an event's target as anything that takes listeners. `instanceof` cannot narrow it, since the elements
// of a detached window have classes of their own.
export const targetOf = (event: Event): HTMLElement => event.target as HTMLElement;

/** For `input` and `change`. A select or a textarea has the same `name` and `value`. */
export const controlOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export const rootOf = (element: Element): ParentNode => element.getRootNode() as ParentNode;

export const focusedIn = (page: Document): HTMLElement | null => page.activeElement as HTMLElement | null;

/** The typings' `HandlebarsApplicationMixin` overflows the type checker, so windows declare what they use of it. */
export function withHandlebars<Declared>(Application: unknown): Declared {
  const mixin = foundry.applications.api.HandlebarsApplicationMixin as (base: unknown) => Declared;
  return mixin(Application);
}

/** For the same reason, Foundry's registries do not recognise the class of one of our windows. */
export const asApplicationClass = (Window: new (...args: never[]) => object): never => Window as never;

/** Nor do Foundry's getters give one of our windows its own type. */
export const asWindow = <Declared>(application: object): Declared => application as Declared;

/** The typings lack these members of `ChatLog`. */
export interface ChatLog {
  element: HTMLElement;
  rendered: boolean;
  isAtBottom: boolean;
  popout?: ChatLog | null;
  scrollBottom(): Promise<void>;
  renderBatch(size: number): Promise<void>;
  updateMessage(message: object): Promise<void>;
  processMessage(message: string, ...rest: unknown[]): Promise<unknown>;
}

export const sidebarLog = (): ChatLog => ui.chat as unknown as ChatLog;

type ChatLogClass = new () => ChatLog;

export function extendChatLog(extend: (Log: ChatLogClass) => ChatLogClass): void {
  const classes = CONFIG.ui as unknown as { chat: ChatLogClass };
  classes.chat = extend(classes.chat);
}

/**
 * Data that is put together at run time, from either generation's shape or from another document. The typings cannot
 * follow it, and Foundry validates it.
 */
export const asCreateData = (data: object): never => data as never;

/** The typings let a compendium of unknown type index only the fields that every document has. */
export const asIndexFields = (paths: string[]): never[] => paths as never[];

/** Both generations have this method, and the typings lack it. */
export declare class DrawnRoll extends foundry.dice.Roll {
  protected _prepareChatRenderContext(options?: { isPrivate?: boolean }): Promise<object>;
}

export const drawnRoll = (): typeof DrawnRoll => foundry.dice.Roll as typeof DrawnRoll;

/** A history stores each account's state as plain data. Only the account's own kinds read it. */
export const asState = <State>(stored: unknown): State | undefined => stored as State | undefined;

/** An open job stores its plan as plain data. Only the job that made it reads it. */
export const asPlan = <Plan>(stored: unknown): Plan => stored as Plan;

/** A setting that is registered under a computed name has no type. Only the file that writes it reads it. */
export const asStored = <Value>(stored: unknown): Value => stored as Value;

/** The typings lack a HUD's `bind`. */
export const asHud = (hud: object): { bind(token: Token.Implementation): Promise<unknown> } => hud as never;
