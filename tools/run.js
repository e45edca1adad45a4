// `node tools/run.js <name> [arguments]` runs tools/<name>.ts, which Node 20 cannot do by itself.
await import("./dependencies.js");
const { runnerImport } = await import("vite");

const [name, ...args] = process.argv.slice(2);
process.env.NODE_ENV ??= "production";
try {
  /** @type {{ module: { main(args: string[]): Promise<void> | void } }} */
  const { module } = await runnerImport(`./tools/${name}.ts`);
  await module.main(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
