import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };

/** Tests import `exitframe` as users do, and get the source. */
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(file, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  // The browser tests mostly wait, so a second worker pays even on two cores.
  test: {
    globalSetup: "test/support/run-folder.ts",
    maxWorkers: 2,
    // A player keeps all of its own state, so test files can share loaded modules. That saves a second for each.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
