import { EventEmitter } from "node:events";
import { get } from "node:http";
import path from "node:path";
import openUrl from "open";
import { expect, onTestFinished, test, vi } from "vitest";
import { parsePort, practice } from "../../../bin/practice.ts";
import { scratch, write } from "../../files.ts";

vi.mock("open", () => ({ default: vi.fn() }));

async function serve({ open = false } = {}) {
  const root = scratch({
    "site/index.html": "table",
    "site/a b.mjs": "script",
    "site/icon.svg": "<svg/>",
    "site-beside/outside.txt": "private",
    "outside.txt": "private",
  });
  const site = path.join(root, "site");
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const server = await practice(site, { port: 0, open });
  onTestFinished(() => {
    server.close();
    log.mockRestore();
    openUrl.mockReset();
  });
  const { address, port } = server.address();
  return { address, port, url: `http://127.0.0.1:${port}/`, site, log, printed: log.mock.calls[0][0] };
}

test("the table is served on loopback alone, at the address that is printed", async () => {
  const { address, port, printed } = await serve();
  expect(address).toBe("127.0.0.1");
  expect(printed).toContain(`http://127.0.0.1:${port}/`);
  expect(await (await fetch(`http://127.0.0.1:${port}/?players=2`)).text()).toBe("table");
  expect((await fetch(`http://127.0.0.1:${port}/a%20b.mjs`)).headers.get("content-type")).toMatch(/javascript/);
});

test.each([
  "/missing.js",
  "/%",
  "/../outside.txt",
  "/..%2Foutside.txt",
  "/%2e%2e/outside.txt",
  "/../site-beside/outside.txt",
  "/%00",
])("%s is not found", async (url) => {
  const { address, port } = await serve();
  const response = await new Promise((resolve) => get({ host: address, port, path: url }, resolve));
  expect(response.resume().statusCode).toBe(404);
});

test("a new build is served without a restart, and only images may be kept by the browser", async () => {
  const { url, site } = await serve();
  write(site, { "index.html": "a longer table", "new.js": "new" });
  expect(await (await fetch(url)).text()).toBe("a longer table");
  expect((await fetch(`${url}new.js`)).headers.get("cache-control")).toBe("no-cache");
  expect((await fetch(`${url}icon.svg`)).headers.get("cache-control")).toBe("max-age=3600");
});

test("a range that ends before it starts gets the whole file", async () => {
  const { url } = await serve();
  expect(await (await fetch(url, { headers: { range: "bytes=3-1" } })).text()).toBe("table");
});

test("the browser is opened at the table's address, unless that is declined", async () => {
  await serve({ open: false });
  expect(openUrl).not.toHaveBeenCalled();
  openUrl.mockResolvedValue({ exitCode: 0 });
  const { url, log } = await serve({ open: true });
  expect(await (await fetch(url)).text()).toBe("table");
  expect(openUrl.mock.calls).toEqual([[url]]);
  expect(log).toHaveBeenLastCalledWith(expect.stringContaining(url));
});

function failingLater() {
  const launcher = Object.assign(new EventEmitter(), { exitCode: null });
  setTimeout(() => launcher.emit("exit", 3));
  return launcher;
}

test.each([
  ["is missing", () => Promise.reject(new Error("spawn xdg-open ENOENT"))],
  ["has failed", async () => ({ exitCode: 1 })],
  ["fails later", async () => failingLater()],
])("if the browser's launcher %s, the user is told and the table is still served", async (_, launch) => {
  openUrl.mockImplementation(launch);
  const { url, log } = await serve({ open: true });
  await vi.waitFor(() => expect(log).toHaveBeenLastCalledWith(expect.stringContaining("No browser could be opened")));
  expect(await (await fetch(url)).text()).toBe("table");
});

test("a port that was asked for and is in use is refused", async () => {
  const { port } = await serve();
  await expect(practice(scratch(), { port, open: false })).rejects.toThrow(`Port ${port} is in use`);
});

test.each(["8080", " 8080 ", "+8080"])("%j is a port", (text) => expect(parsePort(text)).toBe(8080));

test.each(["", "http", "-1", "80.5", "1e3", "65536"])("%j is refused as a port", (text) => {
  expect(() => parsePort(text)).toThrow(`0 to 65535, not "${text}"`);
});
