import type { Formula } from "../formula.ts";

/** The same seed gives the same rolls. It is a counter, stirred by MurmurHash3's finalizer. */
export class SeededDice {
  #counter = 0;

  constructor(seed: number) {
    this.#counter = stir(seed) | 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    return stir(this.#counter) / 2 ** 32;
  }

  sum(count: number, faces: number): number {
    let total = count;
    for (let rolled = 0; rolled < count; rolled++) total += Math.floor(this.fraction() * faces);
    return total;
  }

  total({ pools, flat }: Formula): number {
    let total = flat;
    for (const { count, faces } of pools) total += this.sum(count, faces);
    return total;
  }
}

function stir(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
