import { defineConfig } from "vite";

// Foundry stores rolls and sheet choices by class name.
const keepNames = { class: true, function: false };

const PLAY =
  /src[\\/](engine[\\/]core[\\/](?!lab[\\/](?!examples)|advance|build|rule-)|.*(workings|decorate|chat[\\/]card)\.ts)/;

// The script and the stylesheet. tools/builder/system.ts runs this and adds everything else that Foundry loads.
export default defineConfig({
  root: import.meta.dirname,
  // Foundry may be served under a route prefix, so lazy chunks are addressed relative to the script.
  base: "./",
  logLevel: "warn",
  // A library build leaves this for the next bundler, but ours goes straight to a browser.
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  build: {
    emptyOutDir: false,
    sourcemap: true,
    // The notices of the libraries that are bundled in.
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "safehouse", cssFileName: "safehouse" },
    rolldownOptions: {
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        chunkFileNames: "chunks/[name]-[hash].js",
        codeSplitting: {
          groups: [
            // All that start-up needs is one file, however many lazy windows share parts of it.
            { name: "system", tags: ["$initial"], priority: 2 },
            // So is what any ruleset needs for its sheets, cards and fights, with all that these files import.
            { name: "play", test: PLAY, priority: 1 },
            // Likewise each ruleset's play, apart from the builder and the converter.
            ...["sr2", "sr4", "uni"].map((id) => ({
              name: `${id}-play`,
              test: new RegExp(`src[\\\\/]engine[\\\\/]${id}[\\\\/](?!creation|convert)`),
            })),
          ],
        },
      },
    },
  },
});
