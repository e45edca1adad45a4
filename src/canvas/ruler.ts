// A token's ruler shows what the turn's walking will have cost at each step: one action, two, or more than are left.
import { seesSheet } from "../data/gate.ts";
import { costOfWalking } from "../play/core/round-actions.ts";
import { isWalked, pacesOf } from "../play/core/movement.ts";
import { walkerOf } from "../play/features/moving.ts";
import { onCanvas } from "./guard.ts";

type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Parameters<Ruler["_getSegmentStyle"]>[0];

/** Colour is never the only signal, so the line also gets thinner. */
const RULER_LOOKS = {
  one: { color: 0x33bc4e, weight: 2 },
  two: { color: 0xf1c232, weight: 1.25 },
  tooFar: { color: 0xe72124, weight: 0.5 },
};

/** The steps up to this one that are still to be taken. Those before them are paid for, or belong to other turns. */
const stepsAhead = (waypoint: Waypoint | null): Waypoint[] =>
  waypoint && waypoint.stage !== "passed" ? [...stepsAhead(waypoint.previous), waypoint] : [];

/** Everybody sees a ruler, and its colours would tell a creature's speed. */
function lookAt(token: TokenDocument.Implementation, waypoint: Waypoint): typeof RULER_LOOKS.one | undefined {
  const [walker, steps] = [walkerOf(token), stepsAhead(waypoint)];
  if (!walker || !token.parent || !steps.length || !isWalked(waypoint) || !seesSheet(walker.uuid)) return undefined;
  const { total, isTooFar } = costOfWalking(walker, pacesOf(steps, token.parent));
  return isTooFar ? RULER_LOOKS.tooFar : [undefined, RULER_LOOKS.one, RULER_LOOKS.two][total];
}

export function registerRuler(): void {
  CONFIG.Token.rulerClass = class RuleOfCoolRuler extends foundry.canvas.placeables.tokens.TokenRuler {
    protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<Ruler["_getSegmentStyle"]> {
      const style = super._getSegmentStyle(waypoint);
      const look = onCanvas(() => lookAt(this.token.document, waypoint));
      return look ? { ...style, color: look.color, width: style.width * look.weight } : style;
    }

    protected override _getGridHighlightStyle(
      ...args: Parameters<Ruler["_getGridHighlightStyle"]>
    ): ReturnType<Ruler["_getGridHighlightStyle"]> {
      const style = super._getGridHighlightStyle(...args);
      const look = onCanvas(() => lookAt(this.token.document, args[0]));
      return look ? { ...style, color: look.color } : style;
    }
  };
}
