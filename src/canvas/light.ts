// An effect's light is derived as its bearer's tokens are prepared, and never stored. So however it ends, the token's
// own light is back, and no GM is needed. Only the scene in view is lit, since no other needs its tokens' actors built.
import { lightOf } from "../data/effect.ts";
import type { Token } from "../data/world.ts";
import { setting } from "../settings.ts";
import { onCanvas } from "./guard.ts";

/** Those that the canvas may be showing with an effect's light. */
const lit = new WeakSet<Token>();

const pacesLitBy = ({ actor }: Token): number =>
  setting("measuring") ? Math.max(0, ...(actor?.appliedEffects.map(lightOf) ?? [])) : 0;

/** The widest light counts, and that may be the token's own. The inner half is bright. */
export function prepareLight(token: Token): void {
  const { parent, light } = token;
  const dim = parent?.isView ? pacesLitBy(token) * parent.grid.distance : 0;
  if (!dim) return;
  lit.add(token);
  if (dim > Math.max(light.dim, light.bright))
    Object.assign(light, { dim, bright: Math.max(light.bright, dim / 2), angle: 360, negative: false });
}

/** Foundry neither prepares a token again when its actor changes, nor redraws a light that was not written. */
export const relight = (token: Token): void =>
  onCanvas(() => {
    if (!token.rendered || !(lit.delete(token) || pacesLitBy(token))) return;
    token.reset();
    token.object?.initializeSources();
  });
