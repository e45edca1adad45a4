import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  build: {
    outDir: "../dist/practice",
    emptyOutDir: false,
    target: "esnext",
    sourcemap: true,
    // Render hooks and stored rolls go by class name.
    rolldownOptions: {
      input: ["index.html", "vtt/seat.html"].map((page) => `${import.meta.dirname}/${page}`),
      output: { keepNames: true },
    },
  },
});
