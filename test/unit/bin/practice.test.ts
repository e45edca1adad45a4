import { get } from "node:http";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parsePort, practice } from "../../../bin/practice.ts";
import { scratch } from "../../files.ts";

async function serve() {
  const root = scratch({ "site/index.html": "table", "site/a b.mjs": "script", "outside.txt": "private" });
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const server = await practice(path.join(root, "site"), { port: 0, open: false });
  const printed = log.mock.lastCall[0];
  log.mockRestore();
  onTestFinished(() => server.close());
  return { ...server.address(), printed };
}

test("the table is served on loopback alone, at the address that is printed", async () => {
  const { address, port, printed } = await serve();
  expect(address).toBe("127.0.0.1");
  expect(printed).toContain(`http://127.0.0.1:${port}/`);
  expect(await (await fetch(`http://127.0.0.1:${port}/?players=2`)).text()).toBe("table");
  expect((await fetch(`http://127.0.0.1:${port}/a%20b.mjs`)).headers.get("content-type")).toMatch(/javascript/);
});

test.each(["/missing.js", "/%", "/../outside.txt", "/..%2Foutside.txt"])("%s is not found", async (url) => {
  const { address, port } = await serve();
  const response = await new Promise((resolve) => get({ host: address, port, path: url }, resolve));
  expect(response.resume().statusCode).toBe(404);
});

test("a port that was asked for and is in use is refused", async () => {
  const { port } = await serve();
  await expect(practice(scratch(), { port, open: false })).rejects.toThrow(`Port ${port} is in use`);
});

test.each(["8080", " 8080 ", "+8080"])("%j is a port", (text) => expect(parsePort(text)).toBe(8080));

test.each(["", "http", "-1", "80.5", "1e3", "65536"])("%j is refused as a port", (text) => {
  expect(() => parsePort(text)).toThrow(`0 to 65535, not "${text}"`);
});
