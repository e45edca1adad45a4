import type { App, ClientDocument, Data } from "../../core/index.ts";
import { getProperty } from "../../shared/objects.ts";
import { AdventureImporter, JournalEntrySheet, JournalPageSheet, RollTableSheet } from "./core-sheets.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

type SheetClass = new (options: Data) => App;

interface Registration {
  /** As a document's flag `core.sheetClass` names it. */
  id: string;
  documentName: string;
  sheetClass: SheetClass;
  types?: string[];
}

/** The first match is the default sheet. */
const registered: Registration[] = [];

const CORE: Record<string, SheetClass> = {
  Adventure: AdventureImporter,
  JournalEntry: JournalEntrySheet,
  JournalEntryPage: JournalPageSheet,
  RollTable: RollTableSheet,
};

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    sheetClass: SheetClass,
    { types, makeDefault = false }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    if (!(sheetClass.prototype instanceof DocumentSheetV2))
      throw new Error(`${sheetClass.name} is not a document sheet.`);
    registered[makeDefault ? "unshift" : "push"]({
      id: `${scope}.${sheetClass.name}`,
      documentName,
      sheetClass,
      types,
    });
  },
};

export function createSheet(document: ClientDocument): App | null {
  const fits = ({ documentName, types }: Registration) =>
    documentName === document.documentName && (types?.includes(String(document._source.type)) ?? true);
  const chosen = getProperty(document._source, "flags.core.sheetClass");
  const offered = registered.filter(fits);
  const Sheet = (offered.find(({ id }) => id === chosen) ?? offered[0])?.sheetClass ?? CORE[document.documentName];
  return Sheet ? new Sheet({ document }) : null;
}
