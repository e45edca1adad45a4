// What the checks work with: their expectations, and their documents. Each document is marked as it is made, so that
// even a later run can remove it.
import type { api } from "../api.ts";
import type { FoundryWindow } from "../applications/window.ts";
import { asWindow } from "../casts.ts";
import { SYSTEM_ID } from "../constants.ts";
import {
  among,
  asCard,
  idsOf,
  isCharacter,
  isItem,
  isTrap,
  typeOf,
  type Card,
  type Character,
  type ItemOf,
  type ItemType,
  type Trap,
} from "../data/world.ts";
import { t } from "../i18n.ts";
import { waitsForReferee } from "../play/roll/post.ts";
import { setting } from "../settings.ts";
import { pause } from "../waits.ts";

/** Longer than a second tab's takeover as referee, or a throw of 3D dice. */
const PATIENCE = 6000;
export const POLL = 25;

/** Ends a check that this world gives no way to make. */
export class Skip extends Error {}

export function needs(
  rule: "majorActions" | "surpassing" | "tasks" | "groupActions" | "ruleOfCool" | "measuring",
): void {
  if (!setting(rule)) throw new Skip(t("SelfCheck.switchedOff", { rule: t(`Option.${rule}.name`) }));
}

const written = (value: unknown): string => JSON.stringify(value) ?? "undefined";

/** In a failure, `what` is a property's path or a selector: the reader of a report is a developer. */
export function same(what: string, found: unknown, expected: unknown): void {
  if (written(found) === written(expected)) return;
  throw new Error(t("SelfCheck.differs", { what, expected: written(expected), found: written(found) }));
}

export function present<Value>(what: string, value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error(t("SelfCheck.missing", { what }));
  return value;
}

export const find = <Found extends HTMLElement = HTMLElement>(root: Element, selector: string): Found =>
  present(selector, root.querySelector<Found>(selector));

/** Tries until the attempt stops throwing, for what Foundry or the referee does in its own time. */
export async function soon<Value>(attempt: () => Value | Promise<Value>): Promise<Value> {
  for (const end = Date.now() + PATIENCE; ; await pause(POLL)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const becomes = (what: string, read: () => unknown, expected: unknown): Promise<void> =>
  soon(() => same(what, read(), expected));

export function isTranslated(element: HTMLElement): void {
  same("game.i18n", element.outerHTML.match(/\b(ROC|TYPES)\.\w[\w.]*/g), null);
}

export type Check = (bench: Bench) => void | Promise<void>;

/** A blind roll asks for no physical dice. The bench then whispers its card. */
export const QUIETLY = { visibility: "blind", riskLevel: null } as const;

interface Made {
  id: string | null;
  flags: object;
}

interface Documents {
  Actor: Actor.Implementation;
  ChatMessage: ChatMessage.Implementation;
  Combat: Combat.Implementation;
  Item: Item.Implementation;
  Scene: Scene.Implementation;
}

interface DocumentClass<Document> {
  create(data: object): Promise<Document | undefined>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

/** What refers to another document comes before it. */
const KINDS = ["Combat", "Scene", "Item", "Actor"] as const;
type Kind = (typeof KINDS)[number];

function classOf<Name extends keyof Documents>(kind: Name): DocumentClass<Documents[Name]> {
  const config: { [Each in keyof Documents]: { documentClass: DocumentClass<Documents[Each]> } } = CONFIG;
  return config[kind].documentClass;
}

function ownIds(kind: Kind): string[] {
  const { contents }: { contents: Made[] } = {
    Combat: game.combats,
    Scene: game.scenes,
    Item: game.items,
    Actor: game.actors,
  }[kind];
  return idsOf(
    contents.filter((document) => {
      const runner = foundry.utils.getProperty(document.flags, `${SYSTEM_ID}.selfCheck`);
      // Another GM may be in the middle of a run.
      return typeof runner === "string" && (runner === game.user.id || !game.users.get(runner)?.active);
    }),
  );
}

/** The system posts the cards, so they are known by whom they are about. */
function isAbout(ids: string[], message: ChatMessage.Implementation): boolean {
  if (!ids.length || typeOf(message) === "base") return false;
  const subjects = JSON.stringify([message.speaker, message._source.system]);
  return ids.some((id) => subjects.includes(id));
}

export function ownCards(): ChatMessage.Implementation[] {
  const ids = KINDS.flatMap(ownIds);
  return game.messages.filter((message) => isAbout(ids, message));
}

export const leftovers = (): string[] => [...idsOf(ownCards()), ...KINDS.flatMap(ownIds)];

export function runningApi(): typeof api {
  const system: { id: string; api?: typeof api } = game.system;
  return present("game.system.api", system.api);
}

export const openWindows = (): FoundryWindow[] =>
  [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame).map(asWindow<FoundryWindow>);

/** Whispers the cards of the checks to this user, until the returned function is called. */
export function whisperOwnCards(keepsRolls: () => boolean): () => void {
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    if (!isAbout(KINDS.flatMap(ownIds), message)) return;
    message.updateSource({ whisper: [game.user.id], blind: false, sound: null, ...(!keepsRolls() && { rolls: [] }) });
    // It was rolled blind, and the referee leaves a blind card alone.
    const card = asCard(message);
    if (card && waitsForReferee(card.system, "gm")) card.updateSource({ system: { unfinished: true } });
  });
  return () => Hooks.off("preCreateChatMessage", hook);
}

/** One kind that cannot be deleted does not keep the others. */
export async function clearUp(): Promise<void> {
  for (const kind of ["ChatMessage", ...KINDS] as const) {
    const ids = kind === "ChatMessage" ? idsOf(ownCards()) : ownIds(kind);
    if (ids.length) await classOf(kind).deleteDocuments(ids).catch(console.error);
  }
}

/** Each check has its own, so one that ran out of time, and is still going, cannot disturb the next. */
export class Bench {
  /** Everyone is told of a whispered roll, and 3D dice are slow. So cards are posted without their `rolls`. */
  keepsRolls = false;
  readonly #windows = new Set<FoundryWindow>();
  #over = false;

  async make<Name extends Kind>(kind: Name, data: object): Promise<Documents[Name]> {
    if (this.#over) throw new Error(t("SelfCheck.outOfTime"));
    const marked = { name: t("SelfCheck.title"), ...data, flags: { [SYSTEM_ID]: { selfCheck: game.user.id } } };
    return present(`${kind}.create`, await classOf(kind).create(marked));
  }

  async character(type: "character" | "creature" = "character", system: object = {}): Promise<Character> {
    return present(type, among([await this.make("Actor", { type, system })], isCharacter)[0]);
  }

  async trap(system: object = {}): Promise<Trap> {
    return present("trap", among([await this.make("Actor", { type: "trap", system })], isTrap)[0]);
  }

  async item<Type extends ItemType>(type: Type, data: object = {}): Promise<ItemOf<Type>> {
    return present(type, among([await this.make("Item", { type, ...data })], (each) => isItem(each, type))[0]);
  }

  async give<Type extends ItemType>(actor: Character, type: Type, data: object = {}): Promise<ItemOf<Type>> {
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name: type, type, ...data }]);
    return present(type, among([item], (each) => isItem(each, type))[0]);
  }

  /** An unlinked token of the actor, on a scene that nobody sees. */
  async token(actor: Character): Promise<{ token: TokenDocument.Implementation; actor: Character }> {
    const scene = await this.make("Scene", { active: false, navigation: false });
    const data = (await actor.getTokenDocument({ actorLink: false })).toObject();
    const [token] = await scene.createEmbeddedDocuments("Token", [data]);
    const placed = present("Token", token);
    return { token: placed, actor: present("Token#actor", among([placed.actor], isCharacter)[0]) };
  }

  /** A STR test by a new character. */
  async rollTest(): Promise<Card> {
    return present("ChatMessage", await (await this.character()).rollTest({ ...QUIETLY, attribute: "str" }));
  }

  async open(window: object | null): Promise<HTMLElement> {
    const shown = this.closeLater(asWindow(present("ApplicationV2", window)));
    await shown.render({ force: true });
    return present("ApplicationV2#element", shown.element);
  }

  closeLater(window: FoundryWindow): FoundryWindow {
    this.#windows.add(window);
    return window;
  }

  async closeWindows(): Promise<void> {
    const windows = [...this.#windows];
    this.#windows.clear();
    await Promise.allSettled(windows.map((window) => window.close({ animate: false })));
  }

  end(): Promise<void> {
    this.#over = true;
    return this.closeWindows();
  }
}
