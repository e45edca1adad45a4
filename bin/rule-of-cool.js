#!/usr/bin/env node
import { existsSync } from "node:fs";
import messages from "./lang/en.json" with { type: "json" };

const commands = new URL("../dist/commands/main.js", import.meta.url);

if (existsSync(commands)) await import(commands.href);
else {
  console.error(messages.notBuilt);
  process.exitCode = 1;
}
