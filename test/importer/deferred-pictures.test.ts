import { join } from "node:path";
import { loadMovie } from "exitframe/node";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/files.ts";
import { bitmap, directorFile, importFiles, script } from "./director-file.ts";

it("a Director file that is played as it is has its import's pictures, as has the movie that it goes to", async () => {
  const dots = (color) => bitmap("dots", [3, 2], 8, 4, [0xfd, color, 0xfd, 35]);
  const files = {
    "game.dcr": directorFile({ members: [dots(5), script("main", 'on startMovie\rgo to movie "next"\rend')] }),
    "next.dcr": directorFile({ members: [dots(200)] }),
  };
  const pixelsOf = ({ pictures, movies }) => [
    ...[...pictures].map(([file, { width, data }]) => [file, width, [...data]]),
    ...[...movies.values()].flatMap(pixelsOf),
  ];
  const asItIs = pixelsOf(await loadMovie(join(scratchFolder(files), "game.dcr")));
  const imported = await importFiles(files);
  expect(asItIs.length).toBe(2);
  expect(asItIs).toEqual(pixelsOf(await loadMovie(scratchFolder(Object.fromEntries(imported.files)))));
});
