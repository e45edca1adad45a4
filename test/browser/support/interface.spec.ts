import { expect, test } from "./index.ts";

const say = (seat, content: string): Promise<string> =>
  seat.run(async (text) => (await ChatMessage.create({ content: text })).id, content);
const reword = (seat, id: string, content: string) =>
  seat.run(([message, text]) => game.messages.get(message).update({ content: text }).then(Boolean), [id, content]);

test("with the chat closed a card floats for five seconds, and no update prolongs it or brings it back", async ({
  open,
  page,
}) => {
  const table = await open({ players: 1, closed: true });
  const { gm, player1 } = table;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const id = await say(gm, "first");
  await expect(player1.floatingCards()).toContainText("first");
  await expect(player1.card(id)).toBeHidden();
  await expect(player1.locator(".notification-pip")).toBeVisible();

  await page.clock.runFor(4000);
  await reword(gm, id, "second");
  await expect(player1.floatingCards()).toContainText("second");
  await page.clock.runFor(1100);
  await expect(player1.floatingCards()).toHaveCount(0);
  await reword(gm, id, "third");
  await expect(player1.card(id)).toContainText("third");
  await expect(player1.floatingCards()).toHaveCount(0);
});

test("the sidebar starts collapsed, slides open, and shows one tab at a time", async ({ open }) => {
  const { gm } = await open({ players: 1, closed: true });
  const id = await say(gm, "hello");
  await gm.run(() => ui.sidebar.changeTab("combat", "primary"));
  await expect(gm.locator("#combat")).toBeHidden();
  const showsAtOnce = await gm.run(() => {
    ui.sidebar.expand();
    return ui.combat.element.getBoundingClientRect().right <= innerWidth;
  });
  expect(showsAtOnce).toBe(false);
  await expect(gm.locator("#combat")).toBeInViewport({ ratio: 0.99 });
  await expect(gm.card(id)).toBeHidden();
  await gm.showTab("chat");
  await expect(gm.card(id)).toBeInViewport();
  await expect(gm.locator("#combat")).toBeHidden();
  await expect(gm.locator(".notification-pip")).toBeHidden();
});

test("neither log scrolls when a message grows, until it is asked to", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const popout = await gm.popOut("chat");
  const id = await say(gm, "short");
  await reword(gm, id, `${"<p>line</p>".repeat(60)}<p>the end</p>`);
  const [inSidebar, inPopout] = [gm.card(id), popout].map((log) => log.getByText("the end"));
  await table.settled();
  for (const end of [inSidebar, inPopout]) await expect(end).not.toBeInViewport();
  await gm.run(() => ui.chat.scrollBottom());
  await expect(inSidebar).toBeInViewport();
  await expect(inPopout).not.toBeInViewport();
  await gm.run(() => ui.chat.scrollBottom({ popout: true }));
  await expect(inPopout).toBeInViewport();

  await popout.locator(".chat-scroll").evaluate((log) => log.scrollTo(0, 0));
  await expect.poll(() => gm.run(() => [ui.chat.isAtBottom, ui.chat.popout.isAtBottom])).toEqual([true, false]);
});

test("T targets the token under the pointer, but not from a field or a form's button", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.pressT("Goblin 1");
  await gm.pressT("Goblin 2");
  await gm.pressT("Goblin 3", { add: true });
  expect(await gm.targets()).toEqual(["Goblin 2", "Goblin 3"]);
  for (const holder of [gm.locator("#chat-message"), gm.getByLabel("Export the chat log")]) {
    await holder.focus();
    await gm.pressT("Goblin 4");
    expect(await gm.targets()).toEqual(["Goblin 2", "Goblin 3"]);
  }
});

test("Escape closes every window, but not from a field", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  await gm.popOut("chat");
  await gm.popOut("combat");
  await gm.locator("#chat-message").press("Escape");
  await table.settled();
  await expect(gm.windows()).toHaveCount(2);
  await gm.locator("#chat-message").blur();
  await gm.press("Escape");
  await expect(gm.windows()).toHaveCount(0);
});

/** Runs inside a seat before the system does, as a module would. */
function addControls() {
  globalThis.calls = [];
  Hooks.once("init", () =>
    game.keybindings.register("probe", "open", {
      name: "Probe",
      editable: [{ key: "KeyP", modifiers: ["Shift"] }],
      restricted: true,
      onDown: () => calls.push("key"),
    }),
  );
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    const tool = { name: "probe", title: "Probe", icon: "fa-solid fa-star", order: 9, button: true };
    tokens.tools.probe = { ...tool, visible: game.user.isGM, onChange: () => calls.push("tool") };
  });
}

test("a keybinding from init and a scene control serve the GM alone, and later is too late", async ({ open, page }) => {
  await page.route("**/systems/rule-of-cool/rule-of-cool.mjs", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${addControls})();${await response.text()}` });
  });
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  for (const seat of table.seats) for (const key of ["KeyP", "Shift+KeyP", "Alt+Shift+KeyP"]) await seat.press(key);
  await gm.locator("#scene-controls [data-tool=probe]").click();
  await expect(player1.locator("[data-tool=probe]")).toHaveCount(0);
  expect(await Promise.all(table.seats.map((seat) => seat.run(() => calls)))).toEqual([["key", "tool"], []]);
  await expect(gm.run(() => game.keybindings.register("probe", "late", { name: "Late" }))).rejects.toThrow(/init/);
});
