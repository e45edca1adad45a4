// Two people may write in the same notes at once. The second to save keeps what the first has added, changed or
// deleted. Where both have changed one paragraph, the later version stands.
import { parseHTML } from "../../rich-text.ts";

/** Blocks that hold other blocks, which are merged one by one. */
const CONTAINERS = "ul, ol, table, tbody, blockquote, section";

const blocksOf = (parent: Element): string[] =>
  [...parent.childNodes].map((node) =>
    node instanceof Element ? node.outerHTML : foundry.utils.escapeHTML(node.textContent ?? ""),
  );

const wordsOf = (html: string): string[] => parseHTML(html).textContent.match(/[\p{L}\p{N}]+/gu) ?? [];

/** For each block of an edited text, the place of the old block that it is, or was made from. A new one has −1. */
function placesIn(old: string[], edited: string[]): number[] {
  const places: number[] = [];
  for (const block of edited) places.push(old.findIndex((each, place) => each === block && !places.includes(place)));
  const keptBefore = places.map((_, index) => places.slice(0, index).findLast((place) => place >= 0) ?? -1);
  const kept = [...places];
  for (const [place, block] of old.entries()) {
    const [words, gap] = [wordsOf(block), Math.max(-1, ...kept.filter((each) => each < place))];
    // What is typed into an empty paragraph is new, so two who both do that keep theirs.
    if (kept.includes(place) || !words.length) continue;
    const likeness = (index: number): number =>
      wordsOf(edited[index] ?? "").filter((word) => words.includes(word)).length;
    const [rewritten] = [...edited.keys()]
      .filter((index) => places[index] === -1 && keptBefore[index] === gap)
      .toSorted((one, other) => likeness(other) - likeness(one));
    if (rewritten !== undefined) places[rewritten] = place;
  }
  return places;
}

function mergeBlock(old: string, mine: string, theirs: string): string {
  if (mine === old) return theirs;
  const [before, own, other] = [old, mine, theirs].map((html) => parseHTML(html).firstElementChild);
  if (!before || !own?.matches(CONTAINERS) || before.tagName !== own.tagName || other?.tagName !== own.tagName)
    return mine;
  own.innerHTML = mergeBlocks(blocksOf(before), blocksOf(own), blocksOf(other));
  return own.outerHTML;
}

function mergeBlocks(old: string[], mine: string[], theirs: string[]): string {
  const [myPlaces, theirPlaces] = [placesIn(old, mine), placesIn(old, theirs)];
  const merged = mine.map((block, index) => {
    const place = myPlaces[index] ?? -1;
    const was = old[place];
    return was === undefined ? block : mergeBlock(was, block, theirs[theirPlaces.indexOf(place)] ?? "");
  });
  // From the end, so that each of their new blocks goes before the one that follows it in their text.
  let next = merged.length;
  for (const [index, block] of [...theirs.entries()].toReversed()) {
    const place = theirPlaces[index] ?? -1;
    if (place >= 0 && myPlaces.includes(place)) next = myPlaces.indexOf(place);
    else if (block !== old[place] && !mine.includes(block)) merged[next] = block + (merged[next] ?? "");
  }
  return merged.join("");
}

/** `mine` was written from `old`, which has meanwhile become `theirs`. */
export function mergeProse(old: string, mine: string, theirs: string): string {
  const blocks = (html: string): string[] => blocksOf(parseHTML(html));
  return old === theirs ? mine : mergeBlocks(blocks(old), blocks(mine), blocks(theirs));
}
