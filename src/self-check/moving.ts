// What the system assumes about Foundry's moves and its ruler.
import { asCreateData } from "../casts.ts";
import { cardAt } from "../data/world.ts";
import { t } from "../i18n.ts";
import { becomes, needs, present, same, Skip, type Check } from "./bench.ts";

export const MOVING_CHECKS = {
  /** One walk tries both hooks, the path's steps and their costs, and a move that is refused and made again. */
  async walking(bench) {
    needs("measuring");
    const { token } = await bench.token(await bench.character("creature"));
    const scene = present("Token#parent", token.parent);
    const [{ x, y }, { size, distance }] = [token._source, scene.grid];
    const place = { x: x + 2 * size, y, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
    const trap = await (await bench.trap()).getTokenDocument(asCreateData(place));
    await scene.createEmbeddedDocuments("Token", [trap.toObject()]);
    const moves: { id: string; paces: number }[] = [];
    const hook = Hooks.on("moveToken", (moved, { id, passed }) => {
      if (moved === token) moves.push({ id, paces: passed.cost / distance });
    });
    try {
      await token.move({ x: x + 4 * size, y });
      await becomes("preMoveToken", () => token._source.x, place.x);
      same("moveToken", moves[0]?.paces, 2);
      await becomes("movement.id", () => cardAt(moves[0]?.id ?? "")?.system.use?.type, "trap");
    } finally {
      Hooks.off("moveToken", hook);
    }
  },

  ruler() {
    const token = canvas?.ready ? canvas.tokens?.placeables[0] : undefined;
    if (!token) throw new Skip(t("SelfCheck.noToken"));
    const ruler = present<object>("Token#ruler", Reflect.get(token, "ruler"));
    same("rulerClass", ruler instanceof CONFIG.Token.rulerClass, true);
    const actionConfig = CONFIG.Token.movement.actions.walk;
    const waypoint = { action: "walk", actionConfig, userId: game.user.id, stage: "planned", cost: 0, previous: null };
    const styleFrom = (method: string): object =>
      Object(Reflect.apply(present(method, Reflect.get(ruler, method)), ruler, [waypoint, { i: 0, j: 0 }]));
    same("_getSegmentStyle", "width" in styleFrom("_getSegmentStyle"), true);
    same("_getGridHighlightStyle", "alpha" in styleFrom("_getGridHighlightStyle"), true);
  },
} satisfies Record<string, Check>;
