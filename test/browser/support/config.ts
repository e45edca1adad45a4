import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { findBrowser } from "../../../tools/playwright.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

/** Serves dist/practice. The port goes into the environment because every worker loads the config again. */
export async function practiceServer() {
  const port = (process.env.PRACTICE_PORT ||= await freePort());
  const baseURL = `http://127.0.0.1:${port}/`;
  const cwd = path.resolve(import.meta.dirname, "../../..");
  return {
    baseURL,
    webServer: { command: `node bin/rule-of-cool.js practice --port ${port} --no-open`, url: baseURL, cwd },
  };
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH || findBrowser(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
