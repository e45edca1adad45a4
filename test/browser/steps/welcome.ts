// The welcome card and its chores.
import type { Seat } from "../support/index.ts";

export const welcome = (seat: Seat) => seat.locator("#chat .roc-welcome");
export const press = (seat: Seat, name: string) => welcome(seat).getByRole("button", { name }).click();
export const done = (seat: Seat) =>
  welcome(seat)
    .locator("li:has([aria-label=Done])")
    .evaluateAll((chores) => chores.map(({ dataset }) => dataset.chore));
