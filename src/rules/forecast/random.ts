/** Rolls one die. */
export type Die = (faces: number) => number;

/** The same seed gives the same rolls. It is a counter, stirred by MurmurHash3's finalizer. */
export function seededDie(seed: number): Die {
  let counter = stir(seed);
  return (faces) => {
    counter = (counter + 0x9e3779b9) | 0;
    return 1 + Math.floor((stir(counter) / 2 ** 32) * faces);
  };
}

function stir(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function rollDice(die: Die, count: number, faces: number): number[] {
  const rolled = [];
  while (rolled.length < count) rolled.push(die(faces));
  return rolled;
}
