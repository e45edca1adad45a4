// What a user sees, clicks and types.
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/index.ts";

export const button = (within: Locator, action: string) => within.locator(`[data-action=${action}]`);
export const verdict = (card: Locator) => card.locator(".roc-outcome .roc-verdict").first();
export const totals = (card: Locator) => card.locator(".roc-sides").first().locator(".roc-total");
export const dialog = (seat: Seat) => seat.locator(".roc-dialog").last();
export const row = (card: Locator, name: string) => card.locator(".roc-attempt").filter({ hasText: name });
export const damage = (card: Locator) => card.locator(".roc-damage .roc-total");
export const option = (card: Locator, name: string) => card.locator(`[data-action=chooseCool][data-option=${name}]`);
export const field = (sheet: Locator, path: string) => sheet.locator(`[name="system.${path}"]`);
export const panel = (seat: Seat) => seat.locator("#roc-waiting");
export const waitingItems = (seat: Seat) => panel(seat).locator(".roc-waiting-item");
export const slot = (seat: Seat, number: number) => seat.locator(`#hotbar [data-slot="${number}"]`);

export const showTab = (sheet: Locator, name: string) => sheet.locator(`[data-action=tab][data-tab=${name}]`).click();
export const showSidebar = (seat: Seat, name: string) => seat.locator(`#sidebar-tabs [data-tab=${name}]`).click();

/** Opens a fold, unless it is open. */
export async function unfold(within: Locator, name: string) {
  const fold = within.locator(`[data-fold=${name}]`);
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
}

/** Switches an actor's sheet from play to editing. */
export async function edit(sheet: Locator) {
  const toggle = button(sheet, "toggleEditing");
  if ((await toggle.getAttribute("aria-pressed")) === "false") await toggle.click();
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
  return sheet;
}

/** Types into a sheet's control and leaves it, which saves it. */
export async function enter(control: Locator, text: string) {
  await control.fill(text);
  await control.press("Tab");
}

/** Fills in the newest dialog, by the names of its controls, and submits it. */
export async function submit(seat: Seat, answers: Record<string, string> = {}) {
  const form = dialog(seat);
  for (const [name, value] of Object.entries(answers)) {
    const control = form.locator(`[name="${name}"]`);
    await ((await control.evaluate((element) => element.matches("select")))
      ? control.selectOption(value)
      : control.fill(value));
  }
  await form.locator("[type=submit]").first().click();
}

/** Says yes to Foundry's own confirmation. */
export const agree = (seat: Seat) => seat.locator(".dialog [data-action=yes]").click();

export const dropItem = (place: Locator, uuid: string) =>
  place.evaluate(
    (element, data) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { type: "Item", uuid },
  );

/** Clicks in all of these seats before any of them hears of another's click. */
export const clickAtOnce = (seats: Seat[], selector: string) =>
  seats[0].page.evaluate(
    ([names, wanted]) => names.forEach((name) => frames[name].document.querySelector(wanted).click()),
    [seats.map(({ name }) => name), selector] as const,
  );

export const closeWindows = (seat: Seat) =>
  seat.run(async () => {
    await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
  });

/** Presses Tab, or Shift+Tab, until the control has the focus, and checks that the focus shows. */
export async function tabTo(control: Locator) {
  for (let presses = 0; presses < 150; presses++) {
    const key = await control.evaluate((each) => {
      if (each === document.activeElement) return "";
      return each.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING &&
        !each.contains(document.activeElement)
        ? "Shift+Tab"
        : "Tab";
    });
    if (!key) break;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
}

export async function expectNotice(seat: Seat, text: string | RegExp) {
  await expect.poll(async () => (await seat.notices()).at(-1)?.text).toMatch(text);
}
