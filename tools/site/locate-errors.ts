/** In a page that has source maps, gives the error that stopped a movie its lines of TypeScript. It is a script apart. */
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { SourcePlace } from "../../runtime/movie/movie.ts";
import type { ShownError } from "../../runtime/web/error-panel.ts";

const FRAME = /(https?:\/\/\S+?\.js):(\d+):(\d+)/g;
const maps = new Map<string, Promise<TraceMap | undefined>>();

async function fetchMap(script: string): Promise<TraceMap | undefined> {
  const response = new URL(script).origin === location.origin ? await fetch(`${script}.map`) : undefined;
  return response?.ok ? new TraceMap(await response.json()) : undefined;
}

async function placeOf([, script = "", line, column]: RegExpExecArray): Promise<SourcePlace[]> {
  const map = maps.get(script) ?? fetchMap(script).catch(() => undefined);
  maps.set(script, map);
  const found = await map;
  const place = found && originalPositionFor(found, { line: Number(line), column: Number(column) - 1 });
  const file = place?.source?.match(/^movie\/(.*)/)?.[1];
  return file && place?.line ? [{ file, line: place.line, column: (place.column ?? 0) + 1 }] : [];
}

addEventListener("exitframe-error", async (event) => {
  const { error, report } = (event as CustomEvent<ShownError>).detail;
  if (error.places.length > 0 || !(error.cause instanceof Error)) return;
  error.places = (await Promise.all([...(error.cause.stack ?? "").matchAll(FRAME)].map(placeOf))).flat();
  report.textContent = error.report;
});
