// What an origin's sheet lists: its grants, its grants by level and its starting kit.
import { SYSTEM_ID } from "../../constants.ts";
import type { LevelGrant } from "../../data/item/origin.ts";
import { isGoods, type AnyItem, type ItemOf } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readWhole } from "../../input.ts";
import { enqueue, queueFor } from "../../play/core/queues.ts";
import { written } from "../../play/core/writes.ts";
import { kitOf } from "../../play/features/origins.ts";
import { Refusal } from "../../refusal.ts";
import { RANGES } from "../../rules/index.ts";
import { setting } from "../../settings.ts";

type Origin = ItemOf<"origin">;

const LATER_LEVELS = { min: 2, max: RANGES.level.max };

/** Two drops in quick succession must both count, so each reads the origin when its turn has come. */
const edit = (origin: Origin, changes: () => object): Promise<unknown> =>
  enqueue(queueFor(origin, "system"), () => written(origin.update(changes(), { diff: false })));

const editByLevel = (origin: Origin, change: (rows: LevelGrant[]) => LevelGrant[]): Promise<unknown> =>
  edit(origin, () => ({ system: { byLevel: change(origin.system.byLevel) } }));

function editList(origin: Origin, list: string, change: (uuids: string[]) => string[]): Promise<unknown> {
  const changed = (uuids: string[]): string[] => [...new Set(change(uuids))];
  return edit(origin, () =>
    list === "kit"
      ? { flags: { [SYSTEM_ID]: { kit: changed(kitOf(origin)) } } }
      : { system: { grants: changed(origin.system.grants) } },
  );
}

const listAt = (element: Element): string => element.closest<HTMLElement>("[data-list]")?.dataset.list ?? "grants";

const isRowOf = (element: HTMLElement, { uuid, level }: LevelGrant): boolean =>
  uuid === element.dataset.uuid && level === Number(element.dataset.level);

/** An item joins the list that it is dropped on. */
export function addToOrigin(origin: Origin, place: Element, item: AnyItem): Promise<unknown> {
  const [list, uuid] = [listAt(place), item.uuid ?? ""];
  if (list === "kit" && !isGoods(item)) throw new Refusal("notGear", { name: item.name });
  if (list !== "byLevel") return editList(origin, list, (uuids) => [...uuids, uuid]);
  return editByLevel(origin, (rows) => {
    const { level = LATER_LEVELS.min, isChoice = false } = rows.at(-1) ?? {};
    return [...rows.filter((row) => row.uuid !== uuid || row.level !== level), { uuid, level, isChoice }];
  });
}

export const removeFromOrigin = (origin: Origin, button: HTMLElement): Promise<unknown> =>
  listAt(button) === "byLevel"
    ? editByLevel(origin, (rows) => rows.filter((row) => !isRowOf(button, row)))
    : editList(origin, listAt(button), (uuids) => uuids.filter((uuid) => uuid !== button.dataset.uuid));

/** A row's level, or whether it is one of a choice. */
export function changeLevelGrant(origin: Origin, control: HTMLInputElement): Promise<unknown> {
  const change =
    control.type === "checkbox"
      ? { isChoice: control.checked }
      : { level: readWhole(control.value, t("Term.level"), LATER_LEVELS) };
  return editByLevel(origin, (rows) => rows.map((row) => (isRowOf(control, row) ? { ...row, ...change } : row)));
}

export async function originLists(origin: Origin): Promise<object[]> {
  const rowsOf = (rows: { uuid: string }[]): Promise<object[]> =>
    Promise.all(rows.map(async (row) => ({ ...row, name: (await fromUuid(row.uuid))?.name })));
  const list = async (key: string, rows: { uuid: string }[]): Promise<object> => ({
    key,
    heading: t(`Section.${key}`),
    hint: t(`Hint.${key}`),
    rows: await rowsOf(rows),
  });
  const asRows = (uuids: string[]): { uuid: string }[] => uuids.map((uuid) => ({ uuid }));
  return Promise.all([
    list("grants", asRows(origin.system.grants)),
    ...(setting("advancement") ? [list("byLevel", origin.system.byLevel)] : []),
    ...(origin.actor ? [] : [list("kit", asRows(kitOf(origin)))]),
  ]);
}

export const levelChoices = (): number[] =>
  Array.from({ length: LATER_LEVELS.max - LATER_LEVELS.min + 1 }, (_, index) => LATER_LEVELS.min + index);
