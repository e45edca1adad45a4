#!/usr/bin/env node
import { existsSync } from "node:fs";

const commands = new URL("../dist/commands/main.js", import.meta.url);

if (existsSync(commands)) await import(commands.href);
else {
  console.error('Rule of Cool has not been built yet. Run "npm run build" in its folder first.');
  process.exitCode = 1;
}
