// The ruler of a drag. A system styles it by subclassing `TokenRuler`.
import { game } from "../../core/index.ts";
import {
  type MeasuredWaypoint,
  measured,
  stepsFrom,
  upToWall,
  type Waypoint,
} from "../../core/documents/token-path.ts";
import { h } from "../../shared/dom.ts";
import type { Token } from "./canvas.ts";

interface RulerWaypoint extends MeasuredWaypoint {
  stage: "passed" | "planned";
  previous: RulerWaypoint | null;
  /** It lies beyond a wall. */
  unreachable: boolean;
  /** Its cost counts from the start of the token's history, which may hold moves from other turns. */
  measurement: { cost: number };
}

interface Style {
  color: number;
  alpha: number;
}

const ownColor = (): number => Number.parseInt(((game.user._source.color as string | null) ?? "#000000").slice(1), 16);

export class TokenRuler {
  readonly token: Token;

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: RulerWaypoint): Style & { width: number } {
    return { width: 4, color: ownColor(), alpha: 1 };
  }

  _getGridHighlightStyle({ unreachable }: RulerWaypoint, _offset: object): Style {
    return { color: ownColor(), alpha: unreachable ? 0 : 0.5 };
  }
}

/** The token's history, the place where it stands, and the steps that are planned from there. */
function waypointsOf({ document }: Token, planned: Waypoint[]): RulerWaypoint[] {
  const [origin, scene] = [document._position, document.parent!];
  const steps = stepsFrom(origin, planned, scene);
  const reached = upToWall(document, steps).length;
  const here = { ...planned[0]!, ...origin, cost: 0, movementId: null };
  const all = [
    ...[...document.movementHistory, here].map((step) => ({ ...step, stage: "passed" as const, unreachable: false })),
    ...measured(origin, steps, scene).map((step, index) => ({
      ...step,
      stage: "planned" as const,
      unreachable: index >= reached,
    })),
  ];
  let previous: RulerWaypoint | null = null;
  return all.map((step) => {
    const cost: number = (previous?.measurement.cost ?? 0) + step.cost;
    return (previous = { ...step, previous, measurement: { cost } });
  });
}

const css = ({ color, alpha }: Style): string => `rgb(${color >> 16} ${(color >> 8) & 255} ${color & 255} / ${alpha})`;

/** A marked space and a piece of the line for each planned step. They are placed from the token's own corner. */
export function rulerSteps(token: Token, planned: Waypoint[]): HTMLElement[] {
  const { ruler } = token;
  const [origin, { grid }] = [token.document._position, token.document.parent!];
  const steps = waypointsOf(token, planned).filter(({ stage }) => stage === "planned");
  return steps.map((step) => {
    const [line, space] = [ruler._getSegmentStyle(step), ruler._getGridHighlightStyle(step, grid.getOffset(step))];
    const [across, down] = [step.previous!.x - step.x, step.previous!.y - step.y];
    const style = {
      "step-x": (step.x - origin.x) / grid.size,
      "step-y": (step.y - origin.y) / grid.size,
      length: Math.hypot(across, down) / grid.size,
      angle: `${Math.atan2(down, across)}rad`,
      width: `${line.width}px`,
      line: css(line),
      space: css(space),
    };
    const properties = Object.entries(style).map(([name, value]) => `--${name}: ${value}`);
    const cost = step === steps.at(-1) && h("span", {}, String(Math.round(step.measurement.cost * 100) / 100));
    return h("div", { class: "ruler-step", style: properties.join("; ") }, cost);
  });
}
