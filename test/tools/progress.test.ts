import { expect, it, vi } from "vitest";
import { withProgress } from "../../tools/cli/progress.ts";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { scratchFolder } from "../support/files.ts";

/** What a port writes to standard error, if each piece of its work takes this long. */
async function shown(isTTY, ms) {
  const folder = scratchFolder({ "a.ls": "on one\nput 1\nend", "b.ls": "on two\none\nend" });
  let [text, now] = ["", 0];
  const stream = { isTTY, columns: 80, write: (part) => (text += part) };
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now);
  const slowly = (onProgress) =>
    portMovie(folder, {}, (...progress) => {
      now += ms;
      onProgress(...progress);
    });
  await withProgress(slowly, stream).finally(() => clock.mockRestore());
  return text;
}

it("a long port names each of its steps on a terminal", async () => {
  expect(await shown(true, 1000)).toMatch(/Reading scripts.*Resolving names.*Working out types.*Writing TypeScript/s);
});

it("a short one shows nothing, and nor does one whose output is piped", async () => {
  expect([await shown(true, 0), await shown(false, 1000)]).toEqual(["", ""]);
});
