// A pasted text as the creatures that it makes.
import { convert, rankOf } from "../../../src/rules/stat-blocks/convert.ts";
import { readStatBlocks } from "../../../src/rules/stat-blocks/read.ts";

export function creatureOf({ name, block }, rank = rankOf(block)) {
  const { system, items } = convert(block, rank);
  const moves = Object.fromEntries(
    items.map(({ name, type, further, system }) => [name, { type, further, ...system }]),
  );
  return { name, ...system, size: block.size, regenerates: block.regenerates, moves };
}

export const read = (text) => readStatBlocks(text).map((each) => creatureOf(each));
