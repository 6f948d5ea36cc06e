/** `npm run ports`: run it after changing the compiler, or the Lingo of a game or a stock behaviour. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageRoot } from "../../tools/node/package-root.ts";
import { checkedInPorts } from "./checked-in-ports.ts";

for await (const [path, text] of checkedInPorts()) {
  mkdirSync(dirname(join(packageRoot, path)), { recursive: true });
  writeFileSync(join(packageRoot, path), text);
}
