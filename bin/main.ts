import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../package.json" with { type: "json" };
import { findDataFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { parsePort, practice, USUAL_PORT } from "./practice.ts";

const HELP = `Rule of Cool, a game system for Foundry VTT

  rule-of-cool practice [--port N] [--no-open]
      Serve the practice table on this computer and open it in the browser.
      --port N    listen on port N (default ${USUAL_PORT}; 0 takes any free port)
      --no-open   only print the address

  rule-of-cool install [DATA_DIR]
      Put the system into Foundry's user data folder.
      DATA_DIR    the folder that holds Config and Data (default: the usual one)

  rule-of-cool --help | --version`;

const unexpected = (command: string, argument: string): Error =>
  new Error(`The ${command} command does not take "${argument}". See rule-of-cool --help.`);

/** This file runs as dist/commands/main.js. */
const built = (folder: string): string => fileURLToPath(new URL(`../${folder}`, import.meta.url));

async function runPractice(args: string[]): Promise<void> {
  const { tokens } = parseArgs({ args, options: { port: { type: "string" } }, strict: false, tokens: true });
  let port: number | undefined;
  let open = true;
  for (const token of tokens) {
    if (token.kind === "option" && token.name === "port") port = parsePort(token.value ?? "");
    else if (token.kind === "option" && token.name === "no-open") open = false;
    else throw unexpected("practice", args[token.index] ?? "");
  }
  await practice(built("practice"), { port, open });
}

function runInstall(args: string[]): void {
  const option = args.find((argument) => argument.startsWith("-"));
  if (option) throw unexpected("install", option);
  if (args.length > 1)
    throw new Error(
      `The install command takes one folder. If its name has spaces, put it in quotes: "${args.join(" ")}".`,
    );
  console.log(install(built("rule-of-cool"), findDataFolder(args[0])));
}

async function run([command = "help", ...args]: string[]): Promise<void> {
  const wantsHelp = command === "help" || [command, ...args].some((word) => word === "--help" || word === "-h");
  if (wantsHelp) console.log(HELP);
  else if (command === "--version") console.log(version);
  else if (command === "practice") await runPractice(args);
  else if (command === "install") runInstall(args);
  else
    throw new Error(
      `There is no command "${command}". The commands are practice and install; see rule-of-cool --help.`,
    );
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
