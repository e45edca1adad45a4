// A scene's walls and lights, in version 13's shape. They name no level, so 14 puts them on every one.
import type { Library, SceneSource } from "./sources.ts";

const [OPEN, BLOCKED] = [0, 20];
const SOLID = { move: BLOCKED, sight: BLOCKED, light: BLOCKED, sound: BLOCKED };

const KINDS = {
  walls: SOLID,
  doors: { ...SOLID, door: 1 },
  fences: { move: BLOCKED, sight: OPEN, light: OPEN, sound: OPEN },
};

const FIRE = { color: "#f0a040", alpha: 0.25, animation: { type: "torch", speed: 2, intensity: 2 } };

const numbered = (kind: string, documents: object[]): object[] =>
  documents.map((data, index) => ({ _id: kind + `${index + 1}`.padStart(16 - kind.length, "0"), ...data }));

/** Each as a wall's `c`: the x and y of one end, and then of the other. */
function segmentsOf(line: string, { name }: SceneSource): number[][] {
  if (!/^\d+,\d+( \d+,\d+)+( z)?$/.test(line)) throw new Error(`${name}: "${line}" is no line of points.`);
  const words = line.split(" ");
  const points = words.map((word) => (word === "z" ? words[0] : word));
  return points.slice(1).map((end, index) => `${points[index]},${end}`.split(",").map(Number));
}

export function wallsOf(scene: SceneSource): object[] {
  const walls = (["walls", "doors", "fences"] as const).flatMap((kind) =>
    (scene[kind] ?? []).flatMap((line) => segmentsOf(line, scene)).map((c) => ({ c, ...KINDS[kind] })),
  );
  return numbered("wall", walls);
}

/** Foundry measures a light in the scene's units. */
export function lightsOf({ manifest }: Library, scene: SceneSource): object[] {
  const pace = manifest.grid?.distance ?? 1;
  const lights = (scene.lights ?? []).map(({ at: [x, y], bright, dim, fire }) => ({
    x,
    y,
    config: { bright: bright * pace, dim: dim * pace, ...(fire && FIRE) },
  }));
  return numbered("light", lights);
}
