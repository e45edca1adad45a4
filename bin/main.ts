import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../package.json" with { type: "json" };
import { findDataFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { message, reasonOf } from "./messages.ts";
import { parsePort, practice, USUAL_PORT } from "./practice.ts";

/** This file runs as dist/commands/main.js. */
const built = (folder: string): string => fileURLToPath(new URL(`../${folder}`, import.meta.url));

async function runPractice(args: string[]): Promise<void> {
  const { tokens } = parseArgs({ args, options: { port: { type: "string" } }, strict: false, tokens: true });
  let port: number | undefined;
  let open = true;
  for (const token of tokens) {
    if (token.kind === "option" && token.name === "port") port = parsePort(token.value ?? "");
    else if (token.kind === "option" && token.name === "no-open") open = false;
    else throw new Error(message("unexpected", { command: "practice", argument: args[token.index] ?? "" }));
  }
  await practice(built("practice"), { port, open });
}

function runInstall(args: string[]): void {
  const option = args.find((argument) => argument.startsWith("-"));
  if (option) throw new Error(message("unexpected", { command: "install", argument: option }));
  if (args.length > 1) throw new Error(message("oneFolder", { folder: args.join(" ") }));
  console.log(install(built("rule-of-cool"), findDataFolder(args[0])));
}

async function run([command = "help", ...args]: string[]): Promise<void> {
  const wantsHelp = command === "help" || [command, ...args].some((word) => word === "--help" || word === "-h");
  if (wantsHelp) console.log(message("help", { port: USUAL_PORT }));
  else if (command === "--version") console.log(version);
  else if (command === "practice") await runPractice(args);
  else if (command === "install") runInstall(args);
  else throw new Error(message("unknownCommand", { command }));
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
