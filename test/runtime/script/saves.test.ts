import { formatRecording, Player, parseRecording } from "exitframe";
import { describe, expect, it } from "vitest";
import { lingoMovie } from "../../support/lingo.ts";

const handlers = `on exitFrame
  go 1
end
on fresh path
  file = new(xtra("FileIO"))
  file.openFile(path, 0)
  file.delete()
  file.createFile(path)
  file.openFile(path, 0)
  return file
end
on saveText path, text
  file = fresh(path)
  file.writeString(text)
  written = file.status()
  file.closeFile()
  return [written, file.status()]
end
on textOf path
  file = new(xtra("FileIO"))
  file.openFile(path, 1)
  return file.readFile()
end
on long size
  text = "x"
  repeat while text.length < size
    text = text & text
  end repeat
  return text.char[1..size]
end
`;
const OLD = { "file:a.txt": "+old" };

/** Plays one handler over a disk with this much room, and gives what it printed and what the disk then has. */
function play(body, { room = Number.POSITIVE_INFINITY, prefs = OLD, more = "", ...options } = {}) {
  const [disk, said, told, saves] = [{ ...prefs }, [], [], []];
  const used = (values) => Object.values(values).join("").length;
  const storage = {
    hasRoom: (characters) => used(disk) + characters <= room,
    keep: (name, value) => used({ ...disk, [name]: value }) <= room && Boolean(Object.assign(disk, { [name]: value })),
    tell: (text) => told.push(text),
  };
  const player = new Player(lingoMovie(`${handlers}${more}\non startMovie\n${body}\nend`), {
    prefs,
    storage,
    onPut: (line) => said.push(line.slice(3)),
    onPref: (_, value) => saves.push(value.length),
    ...options,
  });
  player.advance(100);
  return { player, disk, said, told, saves };
}

describe("a save that does not fit leaves the old one whole, and tells the script", () => {
  it.each([
    ["in one write", 'put saveText("a.txt", long(50))', "[-34, -34]"],
    [
      "in many writes",
      'file = fresh("a.txt")\nrepeat with i = 1 to 25\nfile.writeChar("x")\nend repeat\nfile.closeFile()\nput file.error(file.status())',
      '"Volume full"',
    ],
    [
      "by the XObject",
      'file = FileIO(mNew, "write", "a.txt")\nput file(mWriteString, long(50))\nfile(mDispose)',
      "-34",
    ],
    ["by Buddy API", 'put baWriteIni("s", "k", long(50), "a.txt")', "0"],
    [
      "under another name first",
      'saveText("new", long(50))\nbaDeleteFile("a.txt")\nput baRenameFile("new", "a.txt")',
      "0",
    ],
    ["as a preference", 'setPref("file:a.txt", long(50))\nput getPref("file:a.txt")', '"+old"'],
  ])("%s", (_, body, answer) => {
    const { player, disk, said } = play(`${body}\nput textOf("a.txt")`, { room: 20 });
    player.stop();
    expect([said, disk]).toEqual([[answer, '"old"'], OLD]);
  });

  it("long after it was begun", () => {
    const more = "global file\non keyDown\nfile.writeString(long(50))\nput file.status()\nend";
    const { player, disk, said } = play('file = fresh("a.txt")\nfile.writeString("a")', { room: 20, more });
    player.advance(2000);
    expect(disk["file:a.txt"]).toBe("+a");
    player.input({ kind: "key", key: "a" });
    expect([said, disk]).toEqual([["-34"], OLD]);
  });

  it("and does so again in a replay", () => {
    const body = 'put saveText("a.txt", long(50)) && saveText("a.txt", "new")';
    const { player, said } = play(body, { room: 20 });
    expect(said).toEqual(['"[-34, -34] [0, 0]"']);
    expect(play(body, parseRecording(formatRecording(player.recording))).said).toEqual(said);
  });

  it("past the limit on files, of which the visitor is told too", () => {
    const { disk, said, told } = play('put saveText("b", long(9000000))\nput saveText("a.txt", long(9000000))');
    expect([said, disk["file:a.txt"], disk["file:b"].length]).toEqual([["[0, 0]", "[-34, -34]"], "+old", 9_000_001]);
    expect(told).toEqual([expect.stringMatching(/could not save "a.txt".* 16 MB/)]);
  });
});

it("many writes are stored once", () => {
  const body =
    'file = fresh("a.txt")\nrepeat with i = 1 to 100000\nfile.writeString("abc")\nend repeat\nfile.closeFile()';
  expect(play(body).saves).toEqual([300_001]);
});

it.each([
  ["a moment later", "", (player) => player.advance(1500)],
  ["when the movie is stopped", "", (player) => player.stop()],
  ["when the movie halts", "halt", () => {}],
])("a file that is never closed is saved %s", (_, ending, end) => {
  const { player, disk } = play(`file = fresh("a.txt")\nfile.writeString("new")\n${ending}`);
  end(player);
  expect(disk).toEqual({ "file:a.txt": "+new" });
});

it("renaming a file to its own name keeps it, and a temporary file leaves nothing", () => {
  const { player, disk } = play('baRenameFile("a.txt", "A.TXT")\nfresh("temp").delete()');
  player.stop();
  expect(disk).toEqual(OLD);
});

it("a movie has all the preferences that the limits promise, besides its files", () => {
  const fill = "text = long(65536)\nrepeat with i = 1 to 256\nsetPref(string(i), text)\nend repeat";
  expect(play(fill, { storage: undefined }).saves).toHaveLength(256);
  expect(() => play(`${fill}\nsetPref("more", 1)`, { storage: undefined })).toThrow(/256 preferences/);
});
