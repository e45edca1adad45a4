import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import openUrl from "open";
import sirv from "sirv";

/** The browser keeps the practice world by origin, so the port stays the same from one evening to the next. */
export const USUAL_PORT = 3666;
const LOOPBACK = "127.0.0.1";

export function parsePort(text: string): number {
  if (/^\s*\+?\d+\s*$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`--port needs a whole number from 0 to 65535, not "${text}".`);
}

function serverOf(site: string): Server {
  const respond = sirv(site, {
    // Looks for the file at each request, so that a new build is served without a restart.
    dev: true,
    // The browser may keep images, or each redraw would fetch and decode its icons again.
    setHeaders: (response, file) =>
      response.setHeader("cache-control", /\.(png|svg|webp)$/.test(file) ? "max-age=3600" : "no-cache"),
    onNoMatch: (_, response) => response.writeHead(404, { "content-type": "text/plain" }).end("Not found"),
  });
  return createServer((request, response) => {
    // sirv throws on a range that ends before it starts, which would stop the server. The table needs no ranges.
    delete request.headers.range;
    respond(request, response);
  });
}

/** Resolves to false when the port is in use. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") return false;
    throw new Error(`Cannot listen on port ${port}: ${message}`, { cause: error });
  }
}

/** `open` rejects only if its launcher cannot start. A launcher that finds no browser says so by its exit status. */
async function openBrowser(url: string): Promise<void> {
  const launcher = await openUrl(url);
  const status = launcher.exitCode ?? (await once(launcher, "exit"))[0];
  if (status) throw new Error(`The launcher exited with status ${status}.`);
}

export async function practice(site: string, { port, open }: { port?: number; open: boolean }): Promise<Server> {
  const server = serverOf(site);
  if (!(await listen(server, port ?? USUAL_PORT))) {
    if (port !== undefined)
      throw new Error(`Port ${port} is in use. Choose another with --port, or any free one with --port 0.`);
    console.log(
      `Port ${USUAL_PORT} is in use, so this table is on another. The browser keeps a separate world for each port.`,
    );
    await listen(server, 0);
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`The practice table is at ${url}\nPress Ctrl+C to stop it.`);
  if (open) openBrowser(url).catch(() => console.log("No browser could be opened. Open the address above yourself."));
  return server;
}
