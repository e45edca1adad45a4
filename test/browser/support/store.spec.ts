import { expect, test } from "./index.ts";

const messages = () => game.messages.map(({ content }) => content);

/** Runs in the page. Keeps every other transaction on the database waiting until `release()` is called. */
async function holdDatabase(name) {
  const request = indexedDB.open(name);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const rows = request.result.transaction("documents", "readwrite").objectStore("documents");
  let isHeld = true;
  const keepBusy = () => isHeld && (rows.count().onsuccess = keepBusy);
  keepBusy();
  globalThis.release = () => (isHeld = false);
}

/** Runs in the page. Stores a world as version 0.1.0 did, whose database took each key from its row. */
async function storeAsReleased({ name, world }) {
  indexedDB.deleteDatabase(name);
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => {
    const rows = request.result.createObjectStore("documents", { keyPath: "key" });
    let order = 0;
    for (const [collection, sources] of Object.entries(world)) {
      for (const source of sources)
        rows.put({ key: `${collection}.${source._id}`, collection, order: order++, source });
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

test("no seat hears of a write until it is stored, so a reload at that moment keeps it", async ({ open, page }) => {
  const table = await open({ players: 1 });
  await table.settled();
  await table.clearWrites();
  await page.evaluate(holdDatabase, `rule-of-cool-${table.generation}`);
  await table.player1.run(() => void ChatMessage.create({ content: "kept" }).then(() => parent.location.reload()));
  await expect.poll(() => table.writes()).toHaveLength(1);
  for (const seat of table.seats) expect(await seat.run(messages)).toEqual([]);

  await Promise.all([page.waitForEvent("load"), page.evaluate(() => void setTimeout(release))]);
  await page.evaluate(() => practice.ready);
  expect(await table.gm.run(messages)).toEqual(["kept"]);
});

test("a reload keeps the order of documents, their changes and their deletions", async ({ open }) => {
  const table = await open({ players: 1 });
  await table.gm.run(async () => {
    const data = ["d", "c", "b"].map((content) => ({ _id: content.repeat(16), content }));
    const [first, second] = await ChatMessage.createDocuments(data, { keepId: true });
    await second.delete();
    await first.update({ content: "changed" });
  });
  await table.reloadPage();
  await table.gm.run(
    async () => void (await ChatMessage.create({ _id: "a".repeat(16), content: "a" }, { keepId: true })),
  );
  await table.reloadPage();
  expect(await table.gm.run(messages)).toEqual(["changed", "b", "a"]);
});

test("a world that version 0.1.0 saved opens, and goes on being saved", async ({ open, page }) => {
  const table = await open({ players: 1 });
  await table.gm.run(async () => void (await ChatMessage.create({ content: "old" })));
  const world = JSON.parse(await page.evaluate(() => practice.exportWorld()));
  const url = page.url();
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("blank");
  await page.evaluate(storeAsReleased, { name: `rule-of-cool-${table.generation}`, world });

  await page.goto(url);
  await page.evaluate(() => practice.ready);
  await table.gm.run(async () => void (await ChatMessage.create({ content: "new" })));
  await table.reloadPage();
  expect(await table.gm.run(messages)).toEqual(["old", "new"]);
});
