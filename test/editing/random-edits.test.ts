import { readFileSync } from "node:fs";
import { Player } from "exitframe";
import fc from "fast-check";
import { expect, it } from "vitest";
import { CastIndex } from "../../editing/cast-index.ts";
import { EditError } from "../../editing/edit.ts";
import * as behaviors from "../../editing/operations/behaviors.ts";
import * as frames from "../../editing/operations/frames.ts";
import * as keys from "../../editing/operations/key-frames.ts";
import * as members from "../../editing/operations/members.ts";
import * as spans from "../../editing/operations/spans.ts";
import * as sprites from "../../editing/operations/sprites.ts";
import { toneToWav } from "../../runtime/movie/tone.ts";
import { loadFolder } from "../../tools/node/load-movie.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { contentsOf, editingOnDisk } from "../support/editing.ts";
import { scratchFolder } from "../support/files.ts";
import { isThorough } from "../support/thorough.ts";

const picture = readFileSync("cast/simon/lighta-off.webp");
const sound = toneToWav({ frequency: 440, ms: 30 });
const CAST = `[
    // Pictures
    { "name": "dot", "type": "bitmap", "file": "dot.webp" },
    { "name": "box", "type": "shape", "width": 10.0, "height": 1e1 }, /* Spare */
    { "number": 7, "name": "note", "type": "field", "text": "caf\\u00e9", "runs": [{ "start": 0 }, { "start": 2, "fontSize": 9 }] },
    { "name": "Go", "type": "behavior", "file": "go.ls" },
    { "name": "beep", "type": "sound", "tone": { "frequency": 440, "ms": 50 } },
  ]`;
const SCORE = `[
    { "channel": 0, "frames": [1, 6], "behaviors": ["Go"] }, // Holds
    {
      "channel": 1,
      "frames": [1, 6],
      "member": "dot",
      "keyFrames": [{ "frame": 3, "loc": [9, 9] }, { "frame": 6, "member": 2, "tween": false }]
    },
    // The caption
    { "channel": 2, "frames": [2, 3], "member": "note", "loc": [ 5,5 ], "behaviors": [{ "script": 8, "parameters": { "pA": 1 } }] },
    { "channel": 3, "frames": [5, 8], "member": ["tile", "Tiles"] }
  ]`;
const movieJson = (cast, score) => `// A movie
{
  "format": 1,
  "stage": { "width": 99, "height": 99 },
  "markers": { "one": 1, "two": [4, 6] },
  "cast": ${cast},
  "castLibs": [{ "name": "Tiles", "link": "./tiles" }],
  "score": ${score} // The end
}
`;
const whole = movieJson(CAST, SCORE);
const plain = (indent) => JSON.stringify(new Function(`return (${whole.slice(10)})`)(), null, indent);
const FORMS = {
  "with comments": { "movie.json": whole },
  "from Windows, with tabs": { "MOVIE.JSON": `\ufeff${whole.replaceAll("\n", "\r\n").replaceAll("  ", "\t")}` },
  "in UTF-16": { "movie.json": Buffer.from(`\ufeff${whole}`, "utf16le") },
  "that is split": {
    "movie.json": movieJson('"cast\\\\own.json"', '"./score.json"'),
    "cast/own.json": CAST,
    "score.json": SCORE,
  },
  "that a program wrote": { "movie.json": plain(4) },
  "on one line": { "movie.json": plain(0) },
};
const BESIDE = {
  "dot.webp": picture,
  "go.ls": "\ufeffproperty pA, pB\r\non exitFrame\r\nend\n",
  "tiles/cast.json": '{\n  "format": 1,\n  "members": [{ "name": "tile", "type": "bitmap", "file": "t.webp" }]\n}',
  "tiles/t.webp": picture,
};

const NAMES = ["a", "Dot", 'q"\\', "é/..", "", "12", "constructor"];

/** Each takes the movie, and what was drawn at random. */
const OPERATIONS = [
  (data, { cell, m, n }) => sprites.moveSprites(data, [{ ...cell, by: [m, -n], size: m > 5 ? [m, n] : undefined }]),
  (data, { cells, n }) => sprites.setLook(data, cells, { blend: n * 14, ink: n % 2 ? "matte" : "copy" }),
  (data, { cells, slot }) => sprites.setLook(data, cells, { member: CastIndex.of(data).referenceTo(slot) }),
  (data, { cells, m, n }) =>
    sprites.alignSprites(
      data,
      cells.map((cell, at) => ({ ...cell, bounds: [at, m, 20, 30] })),
      sprites.ALIGNMENTS[n % 6],
    ),
  (data, { m, n, slot }) => spans.addSpan(data, { channel: m, frames: [n, n + 1] }, slot, [m, n]),
  (data, { m, n }) => spans.addSpan(data, { channel: m, isSound: true, frames: [n, n + 1] }, { library: 1, number: 9 }),
  (data, { cells, m, n }) => spans.shiftSpans(data, cells, { channels: m % 3, first: (n % 3) - 1, last: m - 4 }),
  (data, { cells }) => spans.deleteSpans(data, cells),
  (data, { cell }) => spans.splitSpan(data, cell),
  (data, { cell }) => keys.addKeyFrame(data, cell),
  (data, { key, n }) => keys.moveKeyFrame(data, key, n),
  (data, { key, n }) => keys.setTweening(data, key, n > 4),
  (data, { key }) => keys.deleteKeyFrame(data, key),
  (data, { n, name }) => frames.setMarker(data, n, name),
  (data, { m, n }) => frames.moveMarker(data, m, n),
  (data, { m, n }) => frames.setTempo(data, 1 + (n % 2), { rate: m > 2 ? m : undefined }),
  (data, { m, n }) => frames.moveTempo(data, 1 + (m % 2), n),
  (data, { n }) => frames.deleteTempo(data, 1 + (n % 2)),
  (data, { n }) => frames.insertFrame(data, n),
  (data, { n }) => frames.deleteFrame(data, n),
  (data, { cells }) => behaviors.attachBehavior(data, cells, { library: 1, number: 8 }),
  (data, { cells, name, free }) =>
    behaviors.attachNewBehavior(data, cells, { name, file: free("scripts/", "ls"), text: "" }),
  (data, { cell, m, name }) => behaviors.setParameter(data, cell, 0, m % 2 ? "pA" : "pB", m > 2 ? name : undefined),
  (data, { cell }) => behaviors.raiseBehavior(data, cell, 1),
  (data, { cell }) => behaviors.detachBehavior(data, cell, 0),
  (data, { name, free }) =>
    members.addMedia(data, [{ name, type: "sound", file: free("media/", "wav"), content: sound }]),
  (data, { slot, free }) =>
    members.replaceMedium(data, slot, {
      type: "bitmap",
      file: free(slot.library > 1 ? "./tiles/" : "", "webp"),
      content: picture,
    }),
  (data, { slot, name }) => members.renameMember(data, slot, name),
  (data, { slot, m, n }) => members.setRegPoint(data, slot, m > 2 ? [m, n] : undefined),
  (data, { name }) => members.setText(data, { library: 1, number: 7 }, `${name}\nb`),
  (data, { n }) => members.setTextStyle(data, { library: 1, number: 7 }, { fontSize: n }),
  (data, { slot }) => members.deleteMember(data, slot),
];

function choices(folder, [m, n, pick]) {
  const data = folder.dataOf("");
  const cellOf = (at) => {
    const {
      channel,
      frames: [first, last],
    } = data.score[at % data.score.length] ?? { channel: 1, frames: [1, 1] };
    return { channel, frame: first + (n % (last - first + 1)) };
  };
  const allKeys = data.score.flatMap(({ channel, keyFrames = [] }) =>
    keyFrames.map(({ frame }) => ({ channel, frame })),
  );
  const listed = CastIndex.of(data).members;
  const name = NAMES[pick % NAMES.length];
  return {
    m,
    n,
    name,
    cell: cellOf(pick),
    cells: [cellOf(pick), cellOf(m)],
    key: allKeys[pick % allKeys.length] ?? cellOf(pick),
    slot: listed[pick % listed.length],
    free: (place, extension) => folder.freePath("", place, name, extension),
  };
}

it("after random edits a movie is valid and plays, and undoing them all gives its files back byte for byte", async () => {
  const [succeeded, forms] = [new Set(), Object.keys(FORMS)];
  let runs = 0;
  const small = fc.integer({ min: 1, max: 8 });
  const edits = fc.array(fc.tuple(fc.nat(), small, small, fc.nat(99)), { minLength: 15, maxLength: 30 });
  const property = fc.asyncProperty(fc.noBias(edits), async (drawn) => {
    const form = forms[runs++ % forms.length];
    const root = scratchFolder({ ...FORMS[form], ...BESIDE });
    const original = contentsOf(root);
    const { folder, edit, type, undo, redo } = await editingOnDisk(root);
    const numberOf = () =>
      CastIndex.of(folder.dataOf("")).members.map(({ library, number, data }) => `${library} ${number} ${data.type}`);
    type("go.ls", "property pA, pB\n-- é\non exitFrame\nend\n");
    for (const [which, ...numbers] of drawn) {
      const [operation, before] = [OPERATIONS[which % OPERATIONS.length], numberOf()];
      try {
        edit((data) => operation(data, choices(folder, numbers)));
        succeeded.add(operation);
      } catch (error) {
        if (!(error instanceof EditError)) throw error;
      }
      const lost = before.filter((each) => !numberOf().includes(each));
      expect(lost.length).toBe(Math.max(0, before.length - numberOf().length));
    }
    const [edited, movie] = [contentsOf(root), await openMovie(root)];
    const shown = folder.dataOf("");
    for (const field of ["score", "markers", "tempos", "sounds", "frames"])
      expect(movie.data[field]).toEqual(shown[field]);
    new Player(await loadFolder(movie)).advance(1000);
    const comments = (files) =>
      Object.values(files)
        .join()
        .replaceAll("\0", "")
        .match(/Pictures|Spare|Holds|The caption|The end/g)
        ?.sort();
    expect(comments(edited)).toEqual(comments(original));
    if (/Windows/.test(form)) expect(edited["MOVIE.JSON"]).toMatch(/^\xef\xbb\xbf(\t*[^\s][^\r\n]*\r\n)+$/);
    while (folder.history.done.length > 0) undo();
    expect(contentsOf(root)).toEqual(original);
    while (folder.history.undone.length > 0) redo();
    expect(contentsOf(root)).toEqual(edited);
  });
  await fc.assert(property, { seed: 2, numRuns: isThorough ? 100 : 12 });
  expect(OPERATIONS.filter((each) => !succeeded.has(each)).map(String)).toEqual([]);
});
