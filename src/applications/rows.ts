// A list in which one row changes at a time. Laying all its rows out again would cost more than all the rest of a redraw.

export const hasRows = (part: Element): boolean => part.matches("[data-rows]") && part.childElementCount > 0;

/** Gives the list the fresh one's rows. A row that has not changed stays on the page, untouched. */
export function replaceChangedRows(list: Element, fresh: Element): void {
  const shown = [...list.children];
  const rows = [...fresh.children].map((row) => shown.find((each) => each.isEqualNode(row)) ?? row);
  for (const row of shown) if (!rows.includes(row)) row.remove();
  for (const [index, row] of rows.entries()) {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
}
