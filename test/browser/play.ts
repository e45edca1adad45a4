export * from "./steps/dice.ts";
export * from "./steps/page.ts";
export * from "./steps/play.ts";
export * from "./steps/world.ts";
