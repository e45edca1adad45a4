import {
  type ClientDocument,
  type CompendiumCollection,
  createDocument,
  fromUuid,
  game,
  Hooks,
} from "../../core/index.ts";
import { button, type Child, h, icon, iconButton, redraw } from "../../shared/dom.ts";
import { batched } from "../activity.ts";
import { ask } from "../ask.ts";
import { field } from "../host-window.ts";
import { t } from "../text.ts";
import { allowDrop, droppedDocument, startDrag } from "../ux/drag-drop.ts";
import { dropButton } from "./drop-button.ts";

type Listed = "Actor" | "Item" | "JournalEntry";

interface Entry {
  uuid: string;
  name: string;
  img?: string | null;
}

const byName = (a: Entry, b: Entry) => a.name.localeCompare(b.name);

const mayCreate = (type: string) => game.user.isGM || (type === "JournalEntry" && game.user.isTrusted);

function row(type: string, { uuid, name, img }: Entry, ...controls: Child[]): HTMLElement {
  const open = async () => (await fromUuid(uuid))?.sheet?.render({ force: true });
  return h(
    "li",
    {
      class: "directory-item",
      "data-entry-id": uuid.split(".").at(-1),
      "data-uuid": uuid,
      draggable: "true",
      ondragstart: (event: DragEvent) => startDrag(event, { type, uuid }),
    },
    button(
      { class: "entry-name", "data-key": uuid, onclick: open },
      img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
      name,
    ),
    dropButton(type, uuid, name),
    ...controls,
  );
}

export async function importDocument(source: ClientDocument): Promise<ClientDocument | undefined> {
  const data = game.collections.get(source.documentName)!.fromCompendium(source, { clearFolder: true });
  return createDocument(source.documentName, data);
}

function create(documentName: Listed): void {
  const types = (game.documentTypes[documentName] ?? []).filter((type) => type !== "base");
  const options = types.map((value) => h("option", { value }, game.i18n.localize(`TYPES.${documentName}.${value}`)));
  const kind = t(`Document.${documentName}`);
  const rows = [field(t("Name"), h("input", { name: "name", placeholder: kind }))];
  if (types.length) rows.push(field(t("Type"), h("select", { name: "type" }, ...options)));
  ask(t("Directory.Create", { kind }), rows, (answer) =>
    createDocument(documentName, { ...answer, name: String(answer.name).trim() || kind }, { renderSheet: true }),
  );
}

function deleteButton(entry: ClientDocument & Entry): HTMLElement {
  const label = t("Directory.Delete", { name: entry.name });
  return iconButton("trash", label, {
    "data-action": "delete",
    onclick: () => ask(label, [h("p", {}, t("Directory.ForGood"))], () => entry.delete()),
  });
}

export function directory(id: string, documentName: Listed, entries: () => (ClientDocument & Entry)[]): HTMLElement {
  const list = h("ol", { class: "directory-list practice-list" });
  const draw = batched(() => {
    const visible = entries()
      .filter((entry) => entry.visible)
      .toSorted(byName);
    redraw(list, ...visible.map((entry) => row(documentName, entry, game.user.isGM && deleteButton(entry))));
    Hooks.callAll(`render${documentName.replace("Entry", "")}Directory`, { id, element }, element, {}, {});
  });
  game.collections.get(documentName)?.apps.push({ render: draw });
  for (const action of ["create", "delete"])
    Hooks.on(
      action + documentName,
      (_entry: unknown, { render }: { render?: boolean }) => render !== false && void draw(),
    );
  Hooks.on(`update${documentName}`, (_entry: unknown, changes: object) => {
    if (["name", "img", "ownership"].some((key) => key in changes)) void draw();
  });

  const ondrop = async (event: DragEvent) => {
    const dropped = await droppedDocument(event);
    if (dropped?.documentName === documentName && (dropped.pack || dropped.parent) && mayCreate(documentName))
      await importDocument(dropped);
  };
  const label = t("Directory.Create", { kind: t(`Document.${documentName}`) });
  const header = h(
    "header",
    { class: "directory-header" },
    h("h2", {}, t(`Tabs.${id}`)),
    h(
      "div",
      { class: "header-actions action-buttons flexrow practice-row" },
      mayCreate(documentName) &&
        button({ "data-action": "createEntry", onclick: () => create(documentName) }, icon("plus"), label),
    ),
  );
  const element = h("section", { id, class: "sidebar-tab directory", ondragover: allowDrop, ondrop }, header, list);
  void draw();
  return element;
}

function compendium(pack: CompendiumCollection): HTMLElement {
  const list = h("ol", { class: "directory-list practice-list" });
  // The sidebar has no directory in which an imported table could be found, and an Adventure has its own importer.
  const importable = game.user.isGM && !["RollTable", "Adventure"].includes(pack.documentName);
  const entryRow = (entry: Entry) => {
    const onclick = async () => importDocument((await fromUuid(entry.uuid))!);
    return row(
      pack.documentName,
      entry,
      importable && iconButton("download", t("Directory.Import", { name: entry.name }), { onclick }),
    );
  };
  const ontoggle = async () =>
    redraw(list, ...([...(await pack.getIndex())] as unknown as Entry[]).toSorted(byName).map(entryRow));
  return h("details", { "data-pack": pack.collection, ontoggle }, h("summary", {}, pack.title), list);
}

export function compendia(): HTMLElement {
  const packs = game.packs.filter((pack) => pack.visible).map(compendium);
  const none = !packs.length && h("p", { class: "hint" }, t("Directory.NoPacks"));
  return h(
    "section",
    { id: "compendium", class: "sidebar-tab directory" },
    h("h2", {}, t("Tabs.compendium")),
    ...packs,
    none,
  );
}
