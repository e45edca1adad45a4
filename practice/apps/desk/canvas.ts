import { type Actor, CONFIG, game, Hooks, type Scene, type TokenDocument } from "../../core/index.ts";
import { seatOptions } from "../options.ts";
import { clearGraphics, controlsLayer, interfaceLayer } from "./graphics.ts";
import { cancelPlacing, regionLayer } from "./placing.ts";
import type { TokenRuler } from "./ruler.ts";

const ready = !seatOptions.nocanvas;
const placeables = new WeakMap<TokenDocument, Token>();
const controlled = new Set<Token>();

const targets = () => game.user.targets as Set<Token>;

/** A token as drawn: what `canvas.tokens.controlled` and `game.user.targets` hold. It is not the document. */
export class Token {
  readonly document: TokenDocument;
  /** The light as it is drawn, which follows the document only when it is written or told to. */
  _light: TokenDocument["light"];

  constructor(document: TokenDocument) {
    this.document = document;
    this._light = { ...document.light };
  }

  initializeSources(): void {
    this._light = { ...this.document.light };
    Hooks.callAll("refreshToken", this, {});
  }

  readonly renderFlags = {
    set: ({ refreshBars }: { refreshBars?: boolean }): void => {
      if (!refreshBars) throw new Error("The practice table refreshes only a token's bars.");
      Hooks.callAll("refreshToken", this, { refreshBars });
    },
  };

  get ruler(): TokenRuler {
    return new (CONFIG.Token.rulerClass as typeof TokenRuler)(this);
  }
  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get center(): { x: number; y: number } {
    const { x, y, width, height, parent } = this.document;
    return { x: x + (width * parent!.grid.size) / 2, y: y + (height * parent!.grid.size) / 2 };
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get controlled(): boolean {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return targets().has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of targets()) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets()[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

export function tokenObject(document: TokenDocument): Token | null {
  if (!ready || document.parent !== game.scenes.viewed) return null;
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document)!;
}

export const tokenLayer = {
  get placeables(): Token[] {
    return game.scenes.viewed?.tokens.contents.flatMap((token) => tokenObject(token) ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
};

/** The token under the pointer. */
export const pointer: { token: Token | null } = { token: null };

export const canvas = {
  ready,
  get scene(): Scene | null {
    return ready ? (game.scenes.viewed ?? null) : null;
  },
  tokens: ready ? tokenLayer : undefined,
  controls: ready ? controlsLayer : undefined,
  interface: ready ? interfaceLayer : undefined,
  regions: ready ? regionLayer : undefined,
};

/** The tokens are drawn as they stand before any system hears of it. */
export function drawCanvas(): void {
  if (!canvas.scene) return;
  clearGraphics();
  cancelPlacing();
  for (const token of tokenLayer.placeables) token._light = { ...token.document.light };
  Hooks.callAll("canvasReady", canvas);
}

/** A token that is deleted, hidden from this user or left on another scene is neither selected nor targeted any more. */
export function watchTokens(): void {
  const forget = (token: Token | undefined) => {
    if (pointer.token === token) pointer.token = null;
    token?.release();
    token?.setTarget(false, { releaseOthers: false });
  };
  Hooks.on("updateScene", (scene: Scene, { active }: { active?: boolean }) => {
    if (active === false) for (const document of scene.tokens) forget(placeables.get(document));
    if (active) drawCanvas();
  });
  Hooks.on("canvasReady", () => {
    for (const token of [...controlled, ...targets()]) if (!token.document.parent?.isView) forget(token);
  });
  Hooks.on("deleteToken", (document: TokenDocument) => forget(placeables.get(document)));
  Hooks.on("createScene", ({ isView }: Scene) => isView && drawCanvas());
  Hooks.on("createToken", (document: TokenDocument) => void tokenObject(document));
  Hooks.on("updateToken", (document: TokenDocument, changes: object) => {
    if ("light" in changes) tokenObject(document)?.initializeSources();
    if (document.hidden && !game.user.isGM) forget(placeables.get(document));
  });
}
