import { symlinkSync } from "node:fs";
import { join } from "node:path";
import {
  formatRecording,
  getNetText,
  image,
  member,
  netDone,
  netError,
  netTextResult,
  Player,
  parseRecording,
  postNetText,
  propList,
  rgb,
} from "exitframe";
import { loadMovie } from "exitframe/node";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../support/files.ts";
import { lingoMovie } from "../../support/lingo.ts";
import { looping, movieOf, picture, start } from "../../support/stage-set.ts";

describe("a request", () => {
  it("that the host takes is answered by it, and a replay sees the answer at the same moment with no host", () => {
    const movie = lingoMovie(
      'on startMovie\ngetNetText("https://example.org/a")\nrepeat while not netDone()\nend repeat\nput the milliseconds && netTextResult()\nend\n',
    );
    const [first, again] = [[], []];
    const player = new Player(movie, { onRequest: () => true, onPut: (line) => first.push(line) });
    player.advance(250);
    player.input({ kind: "response", id: 1, status: 0, text: 'two "lines"\r\n-- here' });
    player.advance(100);
    const recording = parseRecording(formatRecording(player.recording));
    new Player(movie, { ...recording, onPut: (line) => again.push(line) }).advance(350);
    expect(first).toEqual(['-- "266 two "lines"\r\n-- here"']);
    expect(again).toEqual(first);
  });

  it("that posts a property list reaches the host as a form", () => {
    const requests = [];
    const { player } = start({ score: [looping()] }, { onRequest: (request) => requests.push(request) > 0 });
    player.run(() => postNetText("https://example.org/a", propList({ name: "é&" })));
    expect(requests).toMatchObject([
      { id: 1, body: "name=%C3%A9%26", contentType: "application/x-www-form-urlencoded" },
    ]);
    expect(player.run(() => netDone(1))).toBe(false);
  });

  it("reads text files in the movie's folder, in any case, and nothing else on the disk", async () => {
    const root = scratchFolder({
      "secret.txt": "secret",
      "movie/movie.json": { format: 1, stage: { width: 1, height: 1 }, loop: true, cast: [], score: [] },
      "movie/Levels/One.txt": "level",
      "movie/.env": "secret",
    });
    symlinkSync(join(root, "secret.txt"), join(root, "movie/link.txt"));
    const { player } = start(await loadMovie(join(root, "movie")));
    const outside = [
      "../secret.txt",
      "Levels/../../secret.txt",
      "::secret.txt",
      join(root, "secret.txt"),
      "link.txt",
      ".env",
    ];
    const [own, ...others] = player.run(() => ["levels/one.TXT", ...outside].map((url) => getNetText(url)));
    player.advance(50);
    expect(player.run(() => netTextResult(own))).toBe("level");
    expect(player.run(() => others.map((id) => [typeof netError(id), netTextResult(id)]))).toEqual(
      outside.map(() => ["number", ""]),
    );
  });
});

it("drawing on a member changes it for that player alone", () => {
  const movie = movieOf({ pictures: { art: picture("..") } });
  const [one, other] = [start(movie).player, start(movie).player];
  one.run(() => member("art").image.setPixel(0, 0, rgb(0, 0, 0)));
  expect([one, other].map((player) => player.run(() => member("art").image.getPixel(0, 0).red))).toEqual([0, 255]);
});

it("an image past the limit is refused", () => {
  expect(() => start({}).player.run(() => image(100_000, 100_000, 32))).toThrow("8192 pixels a side");
});
