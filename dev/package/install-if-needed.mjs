// Lets `npm start` and `npm test` work alone on a fresh clone. It is JavaScript because nothing is installed yet.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const missing = Object.keys({ ...dependencies, ...devDependencies }).some(
  (name) => !existsSync(`node_modules/${name}`),
);
if (missing) execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: "inherit" });
