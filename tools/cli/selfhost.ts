import { basename, resolve } from "node:path";
import { displayPath } from "../node/input-error.ts";
import { buildSelfhost, SCRIPT } from "../site/selfhost.ts";
import { builtFiles, refuseOccupied, writeSite } from "../site/write-site.ts";

export async function selfhost({ out, force }: { readonly out: string; readonly force?: boolean }): Promise<void> {
  refuseOccupied(out, force);
  writeSite(await builtFiles(buildSelfhost), out);
  const tag = `<script src="/${encodeURIComponent(basename(resolve(out)))}/${SCRIPT}"></script>`;
  console.log(`Wrote ${displayPath(out)}. Put it on your web server, and add its script to each old page:\n\n  ${tag}`);
}
