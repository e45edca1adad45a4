export const DEFAULT_SPEED = 6;

const FREE_PACES = 1;

/** What all of a turn's paces cost together. Somebody without speed cannot even take the free one. */
export function actionsToMove(paces: number, speed: number): number {
  if (paces > 0 && speed <= 0) return Infinity;
  return paces <= FREE_PACES ? 0 : Math.ceil(paces / speed);
}
