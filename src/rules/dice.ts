export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Convolves the weight of each sum (the index) with one more die, by a sliding window. */
export function addDie(weights: readonly number[], faces: number): number[] {
  const next = [0];
  let window = 0;
  for (let total = 1; total < weights.length + faces; total++) {
    if (total <= weights.length) window += weights[total - 1] ?? 0;
    if (total > faces) window -= weights[total - 1 - faces] ?? 0;
    next.push(window);
  }
  return next;
}

/** In how many ways the dice can roll each sum (the index). */
export function waysToRoll(count: number, faces: number): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) ways = addDie(ways, faces);
  return ways;
}
