// Each call on the canvas, on the scene in view. They go without their guard, so that what they throw is reported.
import { drawArea, placeShape } from "../canvas/areas.ts";
import { floatText } from "../canvas/floats.ts";
import { asHud, asWindow } from "../casts.ts";
import { onFirstLevel, regionLayerOf } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { isCharacter } from "../data/world.ts";
import { t } from "../i18n.ts";
import { SHAPES } from "../rules/map/areas.ts";
import { pause } from "../waits.ts";
import { becomes, find, needs, present, same, Skip, soon, type Check } from "./bench.ts";

const A_MOMENT = 200;

function inView(): { layers: Canvas; scene: Scene.Implementation } {
  if (!canvas?.ready || !canvas.scene) throw new Skip(t("SelfCheck.noToken"));
  return { layers: canvas, scene: canvas.scene };
}

/** The checks put no token on the user's scene, so they borrow one, and write nothing to it. */
function borrowedToken(): Token.Implementation {
  const token = inView().layers.tokens?.placeables.find(({ actor }) => isCharacter(actor));
  if (!token) throw new Skip(t("SelfCheck.noToken"));
  return token;
}

export const CANVAS_CHECKS = {
  async floats() {
    const { center, visible, document, renderFlags } = borrowedToken();
    same("visible, isSecret", [typeof visible, document.isSecret], ["boolean", false]);
    renderFlags.set({ refreshBars: true });
    present("canvas.interface", inView().layers.interface);
    await floatText(inView().layers, center, t("SelfCheck.title"), "#ffffff");
  },

  async areas() {
    const [{ layers, scene }, { center, document }] = [inView(), borrowedToken()];
    const areas = SHAPES.map((kind) => ({ kind, x: center.x, y: center.y, direction: 0, size: 2 * scene.grid.size }));
    const count = (): number => present("canvas.controls", layers.controls).children.length;
    const before = count();
    const shown = Promise.all(areas.map((area) => drawArea(layers, area, A_MOMENT)));
    const during = count();
    await shown;
    same("canvas.controls.children", [during, count()], [before + areas.length, before]);

    const regions = regionLayerOf(layers);
    for (const area of regions ? areas.filter(({ kind }) => kind !== "aura") : []) {
      const placing = placeShape(layers, area, t("SelfCheck.title"), document);
      same("placeRegion", await Promise.race([placing, pause(A_MOMENT).then(() => "waiting")]), "waiting");
      regions?._cancelPlacement();
      same("placeRegion, cancelled", await placing, undefined);
    }
  },

  async light(bench) {
    needs("measuring");
    const [{ scene }, borrowed, hero] = [inView(), borrowedToken(), await bench.character()];
    const { token, actor } = await bench.token(hero);
    let told = 0;
    Object.assign(token, { _onRelatedUpdate: () => told++ });
    const lighting = { name: t("SelfCheck.title"), flags: { [SYSTEM_ID]: { light: 4 } } };
    for (const bearer of [actor, hero]) {
      told = 0;
      await bearer.createEmbeddedDocuments("ActiveEffect", [lighting]);
      await becomes("_onRelatedUpdate", () => told > 0, true);
    }
    const unsaved = await hero.getTokenDocument(onFirstLevel(scene), { parent: scene });
    same("light.dim", [unsaved.light.dim, unsaved._source.light.dim], [4 * scene.grid.distance, 0]);
    await hero.effects.contents[0]?.delete();
    unsaved.reset();
    same("light.dim, afterwards", unsaved.light.dim, 0);
    borrowed.initializeSources();
  },

  async hud(bench) {
    const hud = present("canvas.tokens.hud", inView().layers.tokens?.hud);
    bench.closeLater(asWindow(hud));
    await asHud(hud).bind(borrowedToken());
    await soon(() => find(hud.element, ".roc-hud button"));
  },
} satisfies Record<string, Check>;
