import { onCanvas } from "./guard.ts";

export const redrawBars = (): void =>
  onCanvas(({ tokens }) => tokens?.placeables.forEach((token) => token.renderFlags.set({ refreshBars: true })));
