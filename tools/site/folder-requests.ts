/** Answers the study page's requests for its movie's folder, and nobody else's. */
import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { EditError } from "../../editing/edit.ts";
import type { FileChange } from "../../editing/files/edited-folder.ts";
import { KEY_HEADER, type ServedFolder } from "../../pages/study/stores/protocol.ts";
import { limits } from "../../runtime/movie/limits.ts";

export interface EditedHere {
  /** The secret that is in the pages. */
  readonly key: string;
  read(): ServedFolder;
  write(files: readonly FileChange[], page: string | undefined): void;
}

const LONGEST_WRITE = 2 * limits.fileSize;

const content = z.union([
  z.string(),
  z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, "base64")),
]);
const write = z.object({
  page: z.string().max(100).optional(),
  files: z.array(z.object({ path: z.string().min(1), before: content.optional(), after: content.optional() })),
});

/** Another site can point a name of its own at this machine, and a browser then takes our pages for that site's. */
export function isForThisMachine({ headers: { host = "" } }: IncomingMessage): boolean {
  return /^(([\w-]+\.)*localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(host);
}

/** A browser names the origin of every POST, and lets no other origin read the key or send its header. */
function isFromOurPage(request: IncomingMessage, key: string): boolean {
  const { origin, host, [KEY_HEADER]: sent = "" } = request.headers;
  const [given, wanted] = [Buffer.from(String(sent)), Buffer.from(key)];
  const isOurOrigin = origin === `http://${host}` || (origin === undefined && request.method === "GET");
  return isForThisMachine(request) && isOurOrigin && given.length === wanted.length && timingSafeEqual(given, wanted);
}

async function answer(request: IncomingMessage, folder: EditedHere): Promise<[status: number, text: string]> {
  if (!isFromOurPage(request, folder.key)) return [403, "This page is not from the exitframe play that is running."];
  if (request.method === "GET") return [200, JSON.stringify(folder.read())];
  if (request.method !== "POST") return [405, "This takes GET and POST."];
  if (!(Number(request.headers["content-length"]) <= LONGEST_WRITE))
    return [413, `An edit may be at most ${LONGEST_WRITE >> 20} MB.`];
  const { data } = write.safeParse(await json(request).catch(() => undefined));
  if (!data) return [400, "This is not an edit."];
  try {
    folder.write(data.files, data.page);
    return [200, ""];
  } catch (error) {
    return [error instanceof EditError ? 409 : 500, (error as Error).message];
  }
}

export function folderRequests(folder: EditedHere): (request: IncomingMessage, response: ServerResponse) => void {
  return async (request, response) => {
    const [status, text] = await answer(request, folder);
    const headers = { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" };
    response.writeHead(status, { ...headers, "X-Content-Type-Options": "nosniff" }).end(text);
  };
}
