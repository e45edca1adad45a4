import path from "node:path";
import { defineConfig, type Plugin } from "vite";

/** The self-check is built apart, so `import("…/self-check/index.ts")` costs the main script nothing until it runs. */
const selfCheckOnDemand: Plugin = {
  name: "self-check-on-demand",
  enforce: "pre",
  resolveId: (source, importer) =>
    importer && source.endsWith("/self-check/index.ts") ? { id: "./self-check.mjs", external: true } : null,
};

// Foundry stores the class names of rolls and sheets, and finds the classes by them.
const keepNames = { class: true, function: false };

export default defineConfig(({ mode }) => ({
  publicDir: false,
  plugins: [selfCheckOnDemand],
  build: {
    target: "es2023",
    lib: { entry: "src/main.ts", formats: ["es"] },
    minify: false,
    // A bug report from a real table then names our own files and lines.
    sourcemap: true,
    rolldownOptions: {
      makeAbsoluteExternalsRelative: false,
      output: {
        minify: mode === "production" && { compress: { keepNames }, mangle: { keepNames } },
        keepNames: true,
        comments: false,
        // The bundle is written to a scratch folder, which the map must not name.
        sourcemapPathTransform: (source, map) =>
          path.relative(".", path.resolve(path.dirname(map), source)).replaceAll(path.sep, "/"),
        // A hash in its name keeps a browser from mixing a new version's scripts with those in its cache.
        chunkFileNames: "[name]-[hash].mjs",
      },
    },
  },
}));
