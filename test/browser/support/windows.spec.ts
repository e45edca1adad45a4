import { expect, test } from "./index.ts";

/** Runs inside a seat. It gives it `plain(options)`, which makes an application with one button. */
function definePlain() {
  class Plain extends foundry.applications.api.ApplicationV2 {
    moves = [];
    _renderHTML = async () => "<button type='button' style='width: 240px'>Hello</button>";
    _replaceHTML = (html, content) => (content.innerHTML = html);
    _onPosition = (position) => this.moves.push(position);
  }
  globalThis.plain = (options) => new Plain(options);
}

test("a window is dragged by its header, and a forced render restores and raises it", async ({ open, page }) => {
  const { gm } = await open({ players: 1 });
  await gm.run(definePlain);
  await gm.run(async () => {
    globalThis.first = await plain({ id: "first", position: { left: 100, top: 200 } }).render({ force: true });
  });
  const header = gm.locator("#first .window-header");
  const { x, y } = await header.boundingBox();
  await page.mouse.move(x + 20, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.up();
  expect(await gm.run(() => first.moves.map(({ left, top }) => [left, top]))).toEqual([
    [100, 200],
    [130, 240],
  ]);
  await header.dblclick();
  await expect(gm.locator("#first").getByText("Hello")).toBeHidden();
  await gm.run(async () => {
    await plain({ position: first.position }).render({ force: true });
    await first.render({ force: true });
  });
  await gm.locator("#first").getByText("Hello").click();
});

test("a frameless application outlives Escape, and can be checked against Foundry's controls", async ({ open }) => {
  const table = await open({ players: 1, closed: true });
  const { gm } = table;
  await gm.run(definePlain);
  await gm.run(async () => {
    const panel = await plain({ id: "panel", window: { frame: false, positioned: false } }).render({ force: true });
    panel.element.style.cssText = "position: absolute; left: 20px; bottom: 20px";
  });
  await gm.press("Escape");
  await table.settled();
  const panel = gm.locator("#panel");
  expect(await gm.covered(panel)).toEqual(["players", "hotbar"]);
  await panel.evaluate(({ style }) => (style.bottom = "300px"));
  expect(await gm.covered(panel)).toEqual([]);
});

test("a confirmation cleans its content, starts on No, and is null when dismissed", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.popOut("chat");
  const content = "<b onclick='alert(1)'>Sure?</b><script></script>";
  const confirm = () => gm.run((html) => foundry.applications.api.DialogV2.confirm({ content: html }), content);
  const dismissed = confirm();
  await expect(gm.locator("dialog [data-action=no]")).toBeFocused();
  expect(await gm.locator(".dialog-content").innerHTML()).toBe("<b>Sure?</b>");
  await gm.press("Escape");
  expect(await dismissed).toBeNull();
  await expect(gm.windows()).toHaveCount(1);
  for (const [action, answer] of Object.entries({ yes: true, no: false })) {
    const answered = confirm();
    await gm.locator(`dialog [data-action=${action}]`).click();
    expect(await answered).toBe(answer);
  }
});

test("only generation 14 detaches a window, and only its child opens beside it", async ({ open, generation }) => {
  const { player1 } = await open({ players: 1 });
  await player1.run(definePlain);
  const sheet = await player1.openSheet();
  if (generation === 13) return expect(player1.detach(sheet)).rejects.toThrow(/missing in generation 13/);

  const detached = await player1.detach(sheet);
  await player1.run(async () => {
    await plain({ id: "stranger" }).render({ force: true });
    await game.user.character.sheet.renderChild(plain({ id: "child" }));
  });
  await expect(player1.windows()).toHaveId("stranger");
  await expect(detached.locator(".application")).toHaveCount(2);
  await expect(detached.locator("#child")).toBeVisible();
  await player1.run(() => game.user.character.sheet.close().then(Boolean));
  await expect(player1.locator(".detached-window")).toHaveCount(0);
});

test("a sixth notification waits for its turn", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const shown = await gm.run(() => {
    for (const text of "abcdef") ui.notifications.info(text);
    return document.querySelector("#notifications").textContent;
  });
  expect(shown).toBe("abcde");
  await expect(gm.locator(".notification")).toHaveText(["f"]);
});
