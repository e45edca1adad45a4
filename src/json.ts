// Data as Foundry stores and sends it, where a key whose value is undefined is not there.

/** The order of an object's keys counts. */
export const isSameJson = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
