// Where the chronicle's lines are stored. Foundry sends a setting whole at each write, so the lines are spread over
// numbered settings of a few each, the leaves, and a line costs the write of one leaf however many there are. A
// document's flags could be written by key, but a GM can delete a document, and a module can refuse to create one.
import { asStored } from "../../../casts.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { isSameJson } from "../../../json.ts";
import { saveByName, settingsStore } from "../../../settings.ts";
import { enqueue } from "../../core/queues.ts";

/** The sections of a page of the chronicle, in their order. */
export const CHRONICLE_KINDS = ["cool", "critical", "down", "fight", "task", "level", "loot"] as const;

/** Its text is plain, and every player may read it. */
export interface ChronicleLine {
  session: number;
  id: string;
  kind: (typeof CHRONICLE_KINDS)[number];
  text: string;
  /** The id of a card that it counts only with: the table has seen nothing else of the one who rolled. */
  card?: string;
  /** For a fight that is still going on: the names of the foes that the players have seen, by combatant. */
  foes?: Record<string, string>;
}

/** A new line takes any free place, so `order` says which came first. */
type Leaf = { order: number; line: ChronicleLine }[];

const LINES_ON_A_LEAF = 5;

const nameOf = (index: number): string => `chronicle${index}`;

/** Undefined for a leaf that has never been written. */
function readLeaf(index: number): Leaf | undefined {
  if (!settingsStore().settings.has(`${SYSTEM_ID}.${nameOf(index)}`))
    settingsStore().register(SYSTEM_ID, nameOf(index), { scope: "world", config: false, type: Object, default: {} });
  return asStored<{ lines?: Leaf }>(settingsStore().get(SYSTEM_ID, nameOf(index))).lines;
}

function readLeaves(): Leaf[] {
  const leaves: Leaf[] = [];
  for (let leaf = readLeaf(0); leaf; leaf = readLeaf(leaves.length)) leaves.push(leaf);
  return leaves;
}

const linesIn = (leaves: Leaf[]): ChronicleLine[] =>
  leaves
    .flat()
    .toSorted((one, other) => one.order - other.order)
    .map(({ line }) => line);

/** Oldest first. */
export const storedLines = (): ChronicleLine[] => linesIn(readLeaves());

export interface LinesChange {
  removed: ChronicleLine[];
  added: ChronicleLine[];
  /** Lines that are no longer needed. They go only when a new one takes their place, so that they cost no write. */
  spare: ChronicleLine[];
}

function changed(before: Leaf[], { removed, added, spare }: LinesChange): Leaf[] {
  const without = (leaf: Leaf, lines: Set<ChronicleLine>): Leaf => leaf.filter(({ line }) => !lines.has(line));
  const [gone, unneeded] = [new Set(removed), new Set(spare)];
  const leaves = before.map((leaf) => without(leaf, gone));
  let order = Math.max(0, ...before.flat().map((each) => each.order));
  for (const line of added.filter((each) => !unneeded.has(each))) {
    const hasRoom = (leaf: Leaf): boolean => without(leaf, unneeded).length < LINES_ON_A_LEAF;
    // A line that replaces another goes on the same leaf, so that no reload finds both or neither.
    const own = before.findIndex((leaf) => leaf.some((old) => old.line.id === line.id));
    const index = [own, leaves.findIndex(hasRoom)].find((each) => each >= 0) ?? leaves.length;
    leaves[index] = [...without(leaves[index] ?? [], unneeded), { order: ++order, line }];
  }
  return leaves;
}

const WRITING = Symbol("writing the chronicle");

/** The leaves are written in their order, since reading stops at the first that is missing. */
export const changeLines = (change: (stored: ChronicleLine[]) => LinesChange): Promise<void> =>
  enqueue(WRITING, async () => {
    const before = readLeaves();
    for (const [index, lines] of changed(before, change(linesIn(before))).entries())
      if (!isSameJson(lines, readLeaf(index))) await saveByName(nameOf(index), { lines });
  });

/** Resolves once the changes that are under way are stored. */
export const linesWritten = (): Promise<void> => enqueue(WRITING, () => undefined);
