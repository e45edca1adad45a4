// `npm test`, and with `--full`, `npm run test:full`.
import { exec, spawnSync } from "node:child_process";
import { parseArgs } from "node:util";

/** None of these scripts reads what another writes. */
const SIDE_BY_SIDE = ["typecheck", "format:check", "lint", "build"];

/** A script's output is held until it ends, so that the lines of two scripts never mix. */
function passes(script: string): Promise<boolean> {
  return new Promise((resolve) => {
    exec(`npm run ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      process.stdout.write(stdout + stderr);
      resolve(!error);
    });
  });
}

function run(command: string, variables: Record<string, string> = {}): void {
  // tools/run.js has set NODE_ENV for building, and each test runner sets its own.
  const env = { ...process.env, NODE_ENV: undefined, ...variables };
  if (spawnSync(command, { shell: true, stdio: "inherit", env }).status !== 0) throw new Error(`Failed: ${command}`);
}

export async function main(args: string[]): Promise<void> {
  const { full } = parseArgs({ args, options: { full: { type: "boolean" } } }).values;
  const passed = await Promise.all(SIDE_BY_SIDE.map(passes));
  const failed = SIDE_BY_SIDE.filter((_, index) => !passed[index]);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(", ")}`);

  if (full) {
    run("vitest run --mode full");
    run("node tools/run.js playwright", { ALL_ON_13: "1" });
  } else {
    run('vitest run --tags-filter "!full"');
    // The specs in support/ are the practice table's own.
    run('node tools/run.js playwright --grep-invert "@full|support.\\w+.spec"');
  }
}
