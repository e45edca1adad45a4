// `node tools/run.js <name> [arguments]` runs tools/<name>.ts, which Node 20 cannot do by itself.
// Without a name, it only installs what the tools need.
import { installDependencies } from "./dependencies.js";

installDependencies();

const [name, ...args] = process.argv.slice(2);
if (name) {
  // Vite would otherwise take this import for a development server, and build for one too.
  process.env.NODE_ENV ??= "production";
  const { runnerImport } = await import("vite");
  /** @type {{ module: { main(args: string[]): Promise<void> | void } }} */
  const { module } = await runnerImport(`./tools/${name}.ts`);
  try {
    await module.main(args);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
