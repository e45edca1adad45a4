export type Generation = 13 | 14;
export type Data = Record<string, unknown>;
export type Source = Data & { _id: string };

export const COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
} as const;

export const EMBEDDED = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  AmbientLight: "lights",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  TableResult: "results",
} as const;

export type PrimaryName = keyof typeof COLLECTIONS;
export type EmbeddedName = keyof typeof EMBEDDED;
export type DocumentName = PrimaryName | EmbeddedName | "Adventure";
export type CollectionName = (typeof COLLECTIONS)[PrimaryName];

export const CHILDREN: Partial<Record<DocumentName, EmbeddedName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token", "Wall", "AmbientLight"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
};

/** Source documents with their embedded ones inline. Seats fill in whatever a source leaves out. */
export type World = Record<CollectionName, Source[]>;

export interface PackManifest {
  name: string;
  label: string;
  type: PrimaryName | "Adventure";
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackManifest[];
  socket?: boolean;
  initiative?: string;
  grid?: { distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Operation {
  action: "create" | "update" | "delete";
  type: DocumentName;
  parentUuid: string | null;
  /** Whole sources to create, differences to merge, or bare `{ _id }` to delete. */
  entries: Data[];
  options: Data;
}

export interface Write extends Operation {
  entries: Source[];
  userId: string;
  /** The token's whole delta afterwards, when the write went to an unlinked token's actor. */
  delta?: Data;
}

export interface Welcome {
  kind: "welcome";
  seat: string;
  userId: string;
  generation: Generation;
  language: string;
  manifest: Manifest;
  world: World;
  activeUsers: string[];
}

export type SeatMessage =
  { kind: "operation"; id: number; operation: Operation } | { kind: "emit"; event: string; args: unknown[] };

export type ServerMessage =
  | Welcome
  | { kind: "write"; write: Write; replyTo?: number }
  | { kind: "refusal"; replyTo: number; reason: string }
  | { kind: "emit"; event: string; args: unknown[] }
  | { kind: "presence"; userId: string; active: boolean };

/** A seat posts this to its parent window, with the port that then carries its JSON. */
export const HELLO = "practice-seat";
