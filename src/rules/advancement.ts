/** With `advancement`, each odd level from 3 raises one attribute or stat by 1. */
export const raisesScore = (level: number): boolean => level >= 3 && level % 2 === 1;

/** The level that brought the oldest of the ranks that wait, which are the latest to have come. Below 2, none did. */
export const levelOfWaitingRank = (level: number, waiting: number): number => 2 * (Math.floor(level / 2) - waiting + 1);
