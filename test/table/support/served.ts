// What a seat loads. Each file is read, and each script and template compiled, once for all seats.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import Handlebars from "handlebars";

export const SERVED = path.resolve(import.meta.dirname, "../../../dist/node-table");

function cached<Value>(make: (key: string, ...rest) => Value) {
  const known = new Map<string, Value>();
  return (key: string, ...rest) => known.get(key) ?? known.set(key, make(key, ...rest)).get(key);
}

export const textOf = cached((file) => {
  const found = [SERVED, "practice/public/vtt"].map((folder) => path.join(folder, file)).find(existsSync);
  return found && readFileSync(found, "utf8");
});

const frozen = cached((file) => JSON.parse(textOf(file), (_, value) => Object.freeze(value)));

/** Every seat loads every pack as it starts, and only reads it, so they all share one copy that none can change. */
export const jsonOf = (file: string) => (file.startsWith("packs/") ? frozen(file) : JSON.parse(textOf(file)));

export const moduleAt = cached((file) =>
  runInThisContext(textOf(file), { filename: pathToFileURL(path.join(SERVED, file)).href }),
);

const precompiled = cached((source, options) => runInThisContext(`(${Handlebars.precompile(source, options)})`));

/** A Handlebars with its own helpers and partials. */
export function seatHandlebars() {
  const own = Handlebars.create();
  return Object.assign(own, { compile: (source, options) => own.template(precompiled(source, { ...options })) });
}
