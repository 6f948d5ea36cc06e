import { join } from "node:path";
import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Session } from "../../../pages/study/session/session.ts";
import { formatRecording, parseRecording } from "../../../runtime/player/input/recording.ts";
import { importDirectorFile } from "../../../tools/node/director-file.ts";
import { openMovie } from "../../../tools/node/open-movie.ts";
import { mediaWarnings } from "../../../tools/node/timed-media.ts";
import { directorFile, script, u16, u32, xtra, zeros } from "../../importer/director-file.ts";
import { scratchFolder } from "../../support/files.ts";
import { lacksFfmpeg, madeByFfmpeg, movieAround, testSwf, testVideo } from "../../support/media.ts";

/** Plays an input file, and gives what was put. */
async function puts(files, input) {
  const [lines, recording] = [[], parseRecording(input)];
  const player = new Player(await loadMovie(scratchFolder(files)), {
    ...recording,
    onPut: (line) => lines.push(line.slice(3)),
  });
  player.advance(recording.inputs.at(-1).t + 100);
  return lines;
}

const at = (commands) =>
  Object.entries(commands)
    .map(([t, text]) => `${t} command ${JSON.stringify(text)}`)
    .join("\n");

describe("a Flash movie with no Flash player", () => {
  const files = (behavior) => movieAround({ type: "flash", file: "a.swf" }, testSwf(), behavior);
  const progress = "put sprite(1).frame, sprite(1).playing";

  it("keeps its frame when its rate changes, and stands still at 0", async () => {
    const fixed = (rate) => `sprite(1).playbackMode = #fixed\nsprite(1).fixedRate = ${rate}`;
    const commands = { 120: fixed(0), 2000: progress, 2001: fixed(10), 2210: progress };
    const lockStep = { 2211: "sprite(1).playbackMode = #lockStep", 2315: `${progress}, member(1).playbackMode` };
    expect(await puts(files(), at({ ...commands, ...lockStep }))).toEqual(["3 1", "5 1", "8 1 #normal"]);
  });

  it("keeps clicks from its scripts as its eventPassMode says", async () => {
    const mode = (name) => JSON.stringify(`member(1).eventPassMode = #${name}\nput sprite(1).eventPassMode`);
    const input = ["passNever", "passButton", "passNotButton"].map(
      (name, index) => `${index}00 command ${mode(name)}\n${index}50 click 90 10`,
    );
    expect(await puts(files('on mouseUp\nput "up"\nend'), input.join("\n"))).toEqual([
      "#passNever",
      "#passButton",
      "#passNotButton",
      '"up"',
    ]);
  });

  it("warns of a setting that it only remembers, unless that asks for what it does anyway", async () => {
    const settings = ["quality = #autoHigh", "actionsEnabled = 1", "clickMode = #boundingBox", "clickMode = #object"];
    const { inputs } = parseRecording(at({ 10: settings.map((each) => `sprite(1).${each}`).join("\n") }));
    const onWarning = vi.fn();
    new Player(await loadMovie(scratchFolder(files())), { inputs, onWarning }).advance(50);
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining('"clickMode" does nothing')]]);
  });

  it("loops only if it has no ActionScript that could stop it", async () => {
    const looping = (isPlain) => movieAround({ type: "flash", file: "a.swf", loop: true }, testSwf({ isPlain }));
    expect(await puts(looping(true), at({ 720: progress }))).toEqual(["3 1"]);
    expect(await puts(looping(false), at({ 720: progress }))).toEqual(["12 0"]);
  });

  it("has the facts of its file, and runs to its end", async () => {
    const facts = 'put member(1).type, member(1).rect, member(1).frameRate, sprite(1).findLabel("late")';
    expect(await puts(files(), at({ 0: facts, 120: progress, 900: progress }))).toEqual([
      "#flash rect(0, 0, 100, 40) 20 8",
      "3 1",
      "12 0",
    ]);
  });

  it("is never playing if it has one frame", async () => {
    // Its member still has the length of the file that this one replaced.
    const oneFrame = Uint8Array.from([...Buffer.from("FWS"), 6, 17, 0, 0, 0, 0, 0, 12, 1, 0, 0x40, 0, 0, 0]);
    const still = movieAround({ type: "flash", file: "a.swf", frameCount: 9 }, oneFrame);
    expect(await puts(still, at({ 0: `sprite(1).play()\n${progress}` }))).toEqual(["1 0"]);
  });

  it("takes its answers from a recording, and keeps to the last of them", async () => {
    const variable = 'put sprite(1).getVariable("score", false)';
    const input = `400 flash 1 answer 1 "5 stopped"\n500 flash 1 answer 3 "number:12"\n${at({ 400: progress, 500: variable, 600: variable, 700: progress })}\n`;
    expect(await puts(files(), input)).toEqual(["5 0", "12", "12", "5 0"]);
    expect(formatRecording(parseRecording(input))).toContain('400 flash 1 answer 1 "5 stopped"');
  });

  it("keeps a Flash player's answers on the study page's tape, through a rewind and a new start", async () => {
    const polling = 'on enterFrame\n put sprite(1).getVariable("score")\nend';
    const session = new Session(await loadMovie(scratchFolder(files(polling))), { seed: 1, inputs: [] });
    const playWithScore = (score) => {
      session.player.channels.get(1).kindState.engine = { get: () => `number:${score}` };
      session.play();
      session.advance(100);
    };
    const scores = () => [...new Set(session.printed.map(({ text }) => text))];
    playWithScore(1);
    playWithScore(2);
    session.seek({ clock: 200 });
    expect(scores()).toEqual(["<Void>", '"1"', '"2"']);
    session.seek({ clock: 90 });
    playWithScore(3);
    session.seek({ clock: 190 });
    expect(scores()).toEqual(["<Void>", '"1"', '"3"']);
  });

  it("is imported from a linked file, and a script can link it to another", async () => {
    const swap =
      'on startMovie\rput member(1).frameCount\rmember(1).fileName = "other.swf?v=2"\rput member(1).frameCount\rend';
    const members = [xtra("flash", zeros(200), { linkedFile: "INTRO.SWF" }), script("main", swap)];
    // The count of frames follows the signature, the length, the rectangle and the rate.
    const folder = scratchFolder({
      "a.dir": directorFile({ members }),
      "intro.swf": testSwf(),
      "other.swf": testSwf().with(18, 9),
    });
    const lines = [];
    new Player(await loadMovie(join(folder, "a.dir")), { onPut: (line) => lines.push(line) }).advance(0);
    expect(lines).toEqual(["-- 12", "-- 9"]);
  });

  it("sends each kind of getURL where it belongs, and a faulty statement is a script error", async () => {
    const behavior = "on jump me, height\n put #jump, height\nend\non getURL me, address\n put address\nend";
    const sent = ["event: jump", 'EVENT:jump "high"', "event: jump(2)", "lingo: put 1 + 2", "http://a.example/"];
    const input = sent.map((text) => `100 flash 1 ${JSON.stringify(text)}`).join("\n");
    expect(await puts(files(behavior), input)).toEqual([
      "#jump <Void>",
      '#jump "high"',
      "#jump 2",
      "3",
      '"http://a.example/"',
    ]);
    await expect(puts(files(), '100 flash 1 "lingo: noSuchHandler()"')).rejects.toThrow(/noSuchHandler/);
  });
});

it.each([
  ["flash", undefined, "is missing"],
  ["flash", "FWS", "is damaged"],
  ["video", undefined, "is missing"],
  ["video", "not a video", "is damaged"],
])("a %s file that is %j costs only its member", async (type, content, fault) => {
  const files = movieAround({ type, file: "clip" }, content);
  expect(mediaWarnings(await openMovie(scratchFolder(files)))).toEqual([
    expect.stringContaining(`Its file "clip" ${fault}`),
  ]);
  expect(await puts(files, at({ 50: "put the frame" }))).toEqual(["1"]);
});

const quickTime = (linkedFile, content) => {
  const member = xtra("quickTimeMedia", [...u32(0, 0), ...zeros(32), ...u16(0, 0, 32, 24)], { linkedFile });
  return importDirectorFile(
    join(scratchFolder({ "a.dir": directorFile({ members: [member] }), [linkedFile]: content }), "a.dir"),
  );
};

it("without ffmpeg, a video keeps its size and length, and the report says what to install", async () => {
  vi.stubEnv("PATH", scratchFolder());
  onTestFinished(vi.unstubAllEnvs);
  const header = [...u32(36), ...Buffer.from("moov"), ...u32(28), ...Buffer.from("mvhd"), ...u32(0, 0, 0, 600, 1500)];
  const { data, notes } = await quickTime("film.mov", Uint8Array.from(header));
  expect(data.cast[0]).toMatchObject({ type: "placeholder", width: 32, duration: 2500 });
  expect(notes[0].message).toContain("apt install ffmpeg");
});

describe.skipIf(lacksFfmpeg)("video", () => {
  it.each([
    ["mov", { tracks: ["video", "sound", "text"], cuePoints: [{ name: "blue", time: 1000 }] }],
    ["avi", { tracks: ["video", "sound"] }],
  ])("a linked .%s is imported as WebM", async (extension, facts) => {
    const { data, files } = await quickTime(`film.${extension}`, testVideo(extension));
    expect(data.cast[0]).toMatchObject({ type: "video", width: 32, height: 24, duration: 2000, ...facts });
    expect(Buffer.from(files.get(data.cast[0].file)).toString("latin1", 0, 64)).toContain("webm");
  });

  const picture = "-f lavfi -i color=red:s=32x32:r=25:d=1";
  const tone = (seconds) => `-f lavfi -i sine=d=${seconds}`;
  const about = (ms) => expect.toSatisfy((duration) => Math.abs(duration - ms) < 100);

  it.each([
    ["an MPEG with no sound", `${picture} a.mpg`, ["video"], 1000, []],
    ["a bare MPEG stream", `${picture} -f mpeg1video a.mpg`, ["video"], 1000, []],
    [
      "surround sound",
      `${picture} ${tone(1)} -af aformat=channel_layouts=5.1(side) -c:a ac3 a.mov`,
      ["video", "sound"],
      1000,
      [],
    ],
    [
      "a second sound, which is the longest",
      `${picture} ${tone(1)} ${tone(2)} -map 0 -map 1 -map 2 a.mov`,
      ["video", "sound"],
      2000,
      ["has another sound track (number 3); that track is left out"],
    ],
  ])("a video with %s plays, and lists the tracks that it kept", async (_, args, tracks, ms, losses) => {
    const { files, notes } = await quickTime("film.mov", madeByFfmpeg(args));
    const { data } = await openMovie(scratchFolder(Object.fromEntries(files)));
    expect(data.cast[0]).toMatchObject({ type: "video", tracks, duration: about(ms) });
    expect(notes.map(({ message }) => message)).toEqual(losses);
  });

  it("a sound track of an unknown kind does not cost the picture", async () => {
    const film = madeByFfmpeg(`${picture} ${tone(1)} -c:a pcm_s16le a.mov`);
    film.write("zzzz", film.lastIndexOf("sowt"));
    const { data, notes } = await quickTime("film.mov", film);
    expect([data.cast[0].tracks, notes[0].message]).toEqual([
      ["video"],
      expect.stringMatching(/sound track .* cannot convert/),
    ]);
  });

  it.each([
    ["sound", "a.wav", tone(1), { duration: 900, sampleRate: 8000 }, { duration: 1000, sampleRate: 44_100 }],
    ["sound", "a.mp3", tone(1), { duration: 700, leadIn: 87 }, { duration: about(1000), leadIn: undefined }],
    [
      "sound",
      "a.mp3",
      `${tone(1)} -write_xing 0 -id3v2_version 0`,
      { duration: 700, leadIn: 87 },
      { duration: 700, leadIn: 87 },
    ],
    ["video", "a.webm", picture, { duration: 5000, tracks: ["video", "sound"] }, { duration: 1000, tracks: ["video"] }],
  ])(
    "a %s whose file was replaced has the new length, but Shockwave's padding stays out (%#)",
    async (type, file, args, stated, found) => {
      const files = movieAround({ type, file, regPoint: undefined, ...stated }, madeByFfmpeg(`${args} ${file}`));
      expect((await openMovie(scratchFolder(files))).data.cast[0]).toMatchObject(found);
    },
  );

  it("a play list in a video's place is not followed", async () => {
    const { data, notes } = await quickTime("film.mov", "ffconcat version 1.0\nfile a.dir\n");
    expect([data.cast[0].type, notes[0].message]).toEqual(["placeholder", expect.stringContaining("cannot convert")]);
  });

  it.each(["mp4", "webm"])("a movie folder's .%s gives its own size, length and tracks", async (extension) => {
    const files = movieAround({ type: "video", file: `a.${extension}` }, testVideo(extension));
    const facts = "put member(1).rect, member(1).duration / 10, member(1).trackCount(), sprite(1).trackType(2)";
    expect(await puts(files, at({ 0: facts }))).toEqual(["rect(0, 0, 32, 24) 12 2 #sound"]);
  });

  const cuePoints = [
    { name: "a", time: 500 },
    { name: "b", time: 1500 },
  ];
  const film = (more, behavior) =>
    movieAround({ type: "video", file: "a.webm", duration: 2000, cuePoints, ...more }, testVideo("webm"), behavior);
  const progress = "put sprite(1).movieTime, sprite(1).movieRate, sprite(1).mostRecentCuePoint";

  it("plays between its start and stop times, at its rate, on the movie's clock", async () => {
    const start = "sprite(1).startTime = 30\nsprite(1).stopTime = 90\nsprite(1).movieRate = 2";
    const input = at({
      0: start,
      250: progress,
      2000: `${progress}\nsprite(1).movieRate = -1`,
      2500: progress,
      4000: progress,
    });
    expect(await puts(film(), input)).toEqual(["60 2 1", "90 0 2", "60 -1 1", "30 0 1"]);
  });

  it("loops, and tells of its cue points each time round", async () => {
    const behavior = "on cuePassed me, channel, number, name\n put channel, number, name\nend";
    expect(await puts(film({ loop: true }, behavior), at({ 3000: progress }))).toEqual([
      '1 1 "a"',
      '1 2 "b"',
      '1 1 "a"',
      "60 1 1",
    ]);
  });

  it.each([
    [undefined, 2000],
    [2, 1500],
    ["next", 500],
  ])("the tempo channel waits for cue point %s", async (waitForCue, time) => {
    const files = film();
    files["movie.json"].tempos = [{ frame: 1, waitForSprite: 1, waitForCue }];
    files["script.ls"] = "on exitFrame\n put the milliseconds\nend";
    expect(await puts(files, "3000 move 1 1")).toEqual([String(time)]);
  });
});
