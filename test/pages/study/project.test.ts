import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { movieZip } from "../../../pages/study/session/movie-zip.ts";
import { Project } from "../../../pages/study/session/project.ts";
import { scriptList } from "../../../pages/study/session/script-list.ts";
import { stoppingLine } from "../../../pages/study/session/stopping-line.ts";
import { scratchFolder } from "../../support/files.ts";
import { change, projectsOf } from "../../support/study.ts";

const simon = await projectsOf("simon-lingo");

function patternAfterStart(movie) {
  const player = new Player(movie);
  player.input({ kind: "click", sprite: 5 });
  return player.globals.get("gPattern").count;
}

describe("a project", () => {
  it("keeps playing the last good version while an edit has a syntax error", () => {
    const project = simon();
    const before = project.movie.value;
    expect(change(project, "play", "+ 500", "+")).toBe(before);
    expect(project.errors.value).toMatchObject([{ file: "scripts/play.ls", line: 31 }]);
  });

  it("edits and resets one script while another has a syntax error", () => {
    const project = simon();
    change(project, "play", "+ 500", "+");
    expect(patternAfterStart(change(project, "start", "gPattern = []", "gPattern = [3, 3]"))).toBe(3);
    project.reset(["scripts/start.ls"]);
    expect([patternAfterStart(project.movie.value), project.errors.value.length]).toEqual([1, 1]);
  });

  it("keeps an edit when another script changes, and offers one back when its own does", () => {
    const kept = { own: signal({}) };
    const first = simon(kept);
    change(first, "start", "gPattern = []", "gPattern = [3, 3]");
    change(first, "play", "+ 500", "+ 111");
    const file = "scripts/play.ls";
    const texts = { ...first.material.texts, [file]: `-- New\n${first.material.texts[file]}` };
    const later = new Project(first.original, { texts }, { kept });
    expect(later.editedFiles).toEqual(["scripts/start.ls"]);
    change(later, "play", "+ 500", "+ 222");
    later.edits.restore(later.edits.earlier[0]);
    expect(later.textOf(file)).toContain("+ 111");
    expect(later.edits.earlier).toMatchObject([{ file, text: expect.stringContaining("+ 222") }]);
  });
});

describe("a download", () => {
  const sourceOf = ({ data, sounds, movies }) => ({
    data,
    media: Object.fromEntries(sounds),
    movies: Object.fromEntries([...movies].map(([name, other]) => [name, sourceOf(other)])),
  });
  async function unzipped(project, files = {}) {
    const source = { ...sourceOf(project.original), files };
    return scratchFolder(unzipSync(await movieZip(source, project, async (path) => readFileSync(path))));
  }

  it("is a folder that plays with its edits, and has its lesson", async () => {
    const project = simon();
    change(project, "start", "gPattern = []", "gPattern = [3, 3]");
    const again = await projectsOf(await unzipped(project));
    expect(patternAfterStart(again().movie.value)).toBe(3);
    expect(again.material.lesson).toEqual(simon.material.lesson);
  });

  it("has the title's other movies, and its data files", async () => {
    const movie = {
      format: 1,
      stage: { width: 9, height: 9 },
      cast: [{ type: "movieScript", file: "a.ls" }],
      score: [],
    };
    const title = await projectsOf(
      scratchFolder({
        "movie.json": { ...movie, movies: { next: "more/next" }, files: ["Levels.txt"] },
        "a.ls": 'on exitFrame\n go to movie "next"\nend',
        "Levels.txt": "One",
        "more/next/movie.json": movie,
        "more/next/a.ls": 'on startMovie\n put "Arrived"\nend',
      }),
    );
    const folder = await unzipped(title(), { "levels.txt": "One" });
    const printed = [];
    new Player(await loadMovie(folder), { onPut: (line) => printed.push(line) }).advance(500);
    expect([printed, readFileSync(`${folder}/Levels.txt`, "utf8")]).toEqual([['-- "Arrived"'], "One"]);
  });
});

it("gives each script of a big game a title of its own, and its cast", () => {
  const script = (file, name, number?) => ({ type: "behavior", file, name, number });
  const data = {
    cast: [script("a.ls", "Main"), script("b.ls", "", 7), script("c.ls", "Loop")],
    castLibs: [{ name: "Levels", members: [script("d.ls", "Loop"), script("e.ls", " ")] }],
  };
  expect(
    scriptList(data, (file) => (file === "b.ls" ? "-- Hm\non mouseUp me\nend" : "")).map(
      ({ cast, title }) => `${cast}: ${title}`,
    ),
  ).toEqual([
    "Internal: Main",
    "Internal: on mouseUp (Internal 7)",
    "Internal: Loop (Internal 8)",
    "Levels: Loop (Levels 1)",
    "Levels: script (Levels 2)",
  ]);
});

it("moves a breakpoint from a line where nothing runs to one where something does", () => {
  const lines = [
    ["-- A comment", 3],
    ["global gA", 3],
    ["on first", 3],
    ["  -- Why", 5],
    ["  if gA then", 5],
    ["    beep", 6],
    ["  else if gA = 2 then", 7],
    ["    beep", 8],
    ["  else", 10],
    ["    beep", 10],
    ["  end if", 12],
    ["  case gA of", 12],
    ["    1:", 14],
    ["      beep", 14],
    ["  end case", 12],
    ["end", 12],
    ["", 18],
    ["on second", 18],
    ["end", 18],
    ["", 18],
  ];
  const text = lines.map(([line]) => line).join("\n");
  expect(lines.map((_, index) => stoppingLine(text, index + 1))).toEqual(lines.map(([, line]) => line));
});
