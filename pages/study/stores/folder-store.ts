/** Under `exitframe play FOLDER`, edits go to the folder. */
import { toBase64 } from "@exodus/bytes/base64.js";
import type { Content } from "../../../editing/edit.ts";
import type { Store } from "../session/editor.ts";
import { FOLDER_ADDRESS, KEY_HEADER, type SentContent, type ServedFolder, type Write } from "./protocol.ts";

function sent(content: Content | undefined): SentContent | undefined {
  return typeof content === "object" ? { base64: toBase64(content) } : content;
}

/** There is none unless `play` served this page for a movie folder. */
export async function folderStore(): Promise<(Store & ServedFolder) | undefined> {
  const { key, page } = document.documentElement.dataset;
  if (!key) return undefined;
  const ask = async (write?: Write): Promise<Response> => {
    const request = { method: write ? "POST" : "GET", headers: { [KEY_HEADER]: key }, body: JSON.stringify(write) };
    const response = await fetch(FOLDER_ADDRESS, request).catch(() => undefined);
    if (response?.ok) return response;
    throw new Error((await response?.text()) ?? "exitframe play is no longer running.");
  };
  const served: ServedFolder = await (await ask()).json();
  return {
    ...served,
    isFolder: true,
    async write(changes, needsBuild) {
      const files = changes.map(({ path, before, after }) => ({ path, before: sent(before), after: sent(after) }));
      await ask({ files, page: needsBuild ? undefined : page });
    },
  };
}
