import { h } from "../shared/dom.ts";
import type { Manifest } from "../shared/protocol.ts";
import { controls } from "./controls.ts";
import { readOptions } from "./options.ts";
import { Table } from "./table.ts";
import { fill, TEXT } from "./text.ts";

async function fetchManifest(): Promise<Manifest> {
  const response = await fetch("vtt/systems/rule-of-cool/system.json");
  if (!response.ok) throw new Error(`system.json: ${response.status}`);
  return response.json();
}

const url = new URL(location.href);
const options = readOptions(url.searchParams);
// A reload must keep the world that was just started.
for (const once of ["fresh", "empty"]) url.searchParams.delete(once);
history.replaceState(null, "", url);

const notice = h("p", { role: "status" }, TEXT.NotFoundry);
const header = h("header", {}, h("h1", {}, TEXT.Title), notice);
const main = h("main");
document.title = TEXT.Title;
document.documentElement.dataset.theme = options.theme;
document.body.append(header, main);

const manifest = fetchManifest();
const practice = new Table(main, options, manifest);
Object.assign(window, { practice });

try {
  header.append(...controls(options, await manifest));
  await practice.ready;
} catch (error) {
  notice.textContent = fill(TEXT.Failed, { reason: (error as Error).message });
  throw error;
}
