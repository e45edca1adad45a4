import { showSidebar } from "./page.ts";

export const SCREEN = "#roc-gm-screen";

export async function openScreen(seat) {
  await showSidebar(seat, "actors");
  await seat.locator("#actors").getByRole("button", { name: "GM screen" }).click();
  await showSidebar(seat, "chat");
  return seat.locator(SCREEN);
}
