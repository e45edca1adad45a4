// Checked by `npm run typecheck`: the models, the manifest and the language file name the same subtypes.
import type english from "../../lang/en.json";
import type * as ACTOR_MODELS from "../../src/data/actor/index.ts";
import type { ItemType } from "../../src/data/world.ts";
import type manifest from "../../system.json";

type ActorType = keyof typeof ACTOR_MODELS;
type Declared<Document extends "Actor" | "Item"> = keyof (typeof manifest.documentTypes)[Document];
type Named<Document extends "Actor" | "Item"> = keyof (typeof english.TYPES)[Document];

/** The error names the subtype that is missing. */
type AllAmong<Types extends Others, Others> = Types;

export type HaveModels = [AllAmong<Declared<"Actor">, ActorType>, AllAmong<Declared<"Item">, ItemType>];
export type AreInManifest = [AllAmong<ActorType, Declared<"Actor">>, AllAmong<ItemType, Declared<"Item">>];
export type HaveNames = [AllAmong<ActorType, Named<"Actor">>, AllAmong<ItemType, Named<"Item">>];
