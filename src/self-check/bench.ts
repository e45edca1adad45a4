// The documents that the checks work on. Each is marked as it is made, so that even a later run can remove it.
import type { api } from "../api.ts";
import type { FoundryWindow } from "../applications/window.ts";
import { SYSTEM_ID } from "../constants.ts";
import { typeOf } from "../data/guards.ts";
import { idsOf } from "../data/lookups.ts";
import type { Character, ItemOf, ItemType, Trap } from "../data/types.ts";
import { t } from "../i18n.ts";
import { present } from "./expect.ts";

export type Check = (bench: Bench) => void | Promise<void>;

/** A blind roll asks for no physical dice. The bench then whispers its card. */
export const QUIETLY = { visibility: "blind", riskLevel: null } as const;

interface Made {
  id: string | null;
  flags: { [SYSTEM_ID]?: { selfCheck?: string } };
}

interface DocumentClass {
  create(data: object): Promise<unknown>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

/** What refers to another document comes before it. */
const KINDS = ["Combat", "Scene", "Item", "Actor"] as const;
type Kind = (typeof KINDS)[number];

const classOf = (kind: Kind | "ChatMessage"): DocumentClass => CONFIG[kind].documentClass;

function ownIds(kind: Kind): string[] {
  const { contents } = game.collections.get(kind) as unknown as { contents: Made[] };
  return idsOf(
    contents.filter((document) => {
      const runner = document.flags[SYSTEM_ID]?.selfCheck;
      // Another GM may be in the middle of a run.
      return runner !== undefined && (runner === game.user.id || !game.users.get(runner)?.active);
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

export const runningApi = (): typeof api => (game.system as unknown as { api: typeof api }).api;

export const openWindows = (): FoundryWindow[] =>
  [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame) as never[];

/** Whispers the cards of the checks to this user, until the returned function is called. */
export function whisperOwnCards(keepsRolls: () => boolean): () => void {
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    if (!isAbout(KINDS.flatMap(ownIds), message)) return;
    message.updateSource({ whisper: [game.user.id], blind: false, sound: null, ...(!keepsRolls() && { rolls: [] }) });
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

  async make<Document>(kind: Kind, data: object): Promise<Document> {
    if (this.#over) throw new Error(t("SelfCheck.outOfTime"));
    const marked = { name: t("SelfCheck.title"), ...data, flags: { [SYSTEM_ID]: { selfCheck: game.user.id } } };
    return present(`${kind}.create`, await classOf(kind).create(marked)) as Document;
  }

  character(type: "character" | "creature" = "character", system: object = {}): Promise<Character> {
    return this.make("Actor", { type, system });
  }

  trap(system: object = {}): Promise<Trap> {
    return this.make("Actor", { type: "trap", system });
  }

  async give<Type extends ItemType>(actor: Character, type: Type, data: object = {}): Promise<ItemOf<Type>> {
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name: type, type, ...data }]);
    return present(type, item) as ItemOf<Type>;
  }

  /** An unlinked token of the actor, on a scene that nobody sees. */
  async token(actor: Character): Promise<TokenDocument.Implementation & { actor: Character }> {
    const scene = await this.make<Scene.Implementation>("Scene", { active: false, navigation: false });
    const data = (await actor.getTokenDocument({ actorLink: false })).toObject();
    const [token] = await scene.createEmbeddedDocuments("Token", [data]);
    return present("Token", token) as never;
  }

  async open(window: unknown): Promise<HTMLElement> {
    const shown = this.closeLater(window as FoundryWindow);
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
