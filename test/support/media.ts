/** A Flash movie and a video, made for the tests. */
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./files.ts";

const u16 = (number) => [number & 255, (number >> 8) & 255];
const u32 = (number) => [...u16(number), ...u16(number >> 16)];
const text = (string) => [...Buffer.from(string), 0];
const tag = (code, ...content) => [...u16((code << 6) | 63), ...u32(content.flat().length), ...content.flat()];
const action = (code, content) => [code, ...u16(content.length), ...content];
const push = (...strings) =>
  action(
    0x96,
    strings.flatMap((each) => [0, ...text(each)]),
  );
const getUrl = (address, target = "") => action(0x83, [...text(address), ...text(target)]);
const [STOP, GET, SET, CALL_METHOD] = [0x07, 0x1c, 0x1d, 0x52];

/** Packs pairs of a number and its count of bits. */
function bits(...fields) {
  const digits = fields.map(([number, size]) => (number & (2 ** size - 1)).toString(2).padStart(size, "0")).join("");
  return digits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

const rect = (width, height) => bits([14, 5], [0, 14], [width * 20, 14], [0, 14], [height * 20, 14]);

/** A filled square of 20 pixels, with its corner at the origin. */
function square(id, color) {
  const edges = [
    [400, 0],
    [0, 400],
    [-400, 0],
    [0, -400],
  ].flatMap(([h, v]) => [
    [3, 2],
    [10, 4],
    [1, 1],
    [h, 12],
    [v, 12],
  ]);
  return tag(
    2,
    u16(id),
    rect(20, 20),
    [1, 0, ...color, 0],
    bits([1, 4], [0, 4], [0b000100, 6], [1, 1], ...edges, [0, 6]),
  );
}

const place = (id, depth, x) => tag(26, [6], u16(depth), u16(id), bits([0, 2], [14, 5], [x * 20, 14], [0, 14]));
/** Its one action answers a key. */
const keyButton = (id, key, address) =>
  tag(34, u16(id), [0], u16(10), [15], u16(1), u16(1), [0, 0, 0], u16(0), u16(key << 9), getUrl(address), [0]);
const actions = (...code) => tag(12, ...code, [0]);
const SHOW_FRAME = tag(1);

/**
 * 100 by 40 pixels on yellow, at 20 frames a second. The space bar sends `event: spaced`.
 * A red button at the left sends `event: pressed, 7, "é?"`. Frame 1
 * sets `greeting`, and it stops itself at frame 5. Frame 8, "late", adds a blue square at 40, and asks for `addresses`.
 * Frame 10, "hostile", tries each way out to `outside`.
 */
export function testSwf({ version = 6, addresses = [], outside = "", isPlain = false } = {}) {
  const callPage = [
    ...push("top.wasReached = 1", "eval", "2", "flash.external.ExternalInterface"),
    GET,
    ...push("call"),
    CALL_METHOD,
  ];
  const frames = {
    1: [
      tag(9, [255, 255, 0]),
      square(1, [255, 0, 0]),
      square(2, [0, 0, 255]),
      tag(7, u16(3), [15], u16(1), u16(1), [0, 0], getUrl('event: pressed, 7, "é?"'), [0]),
      keyButton(4, 32, "event: spaced"),
      place(4, 3, -40),
      place(3, 1, 0),
      actions(push("greeting", "hello"), [SET]),
    ],
    5: [actions([STOP])],
    8: [tag(43, text("late")), place(2, 2, 40), actions(...addresses.map((each) => getUrl(each)), [STOP])],
    10: [
      tag(43, text("hostile")),
      actions(
        getUrl("javascript:top.wasReached = 1"),
        getUrl(outside, "_top"),
        getUrl(outside, "_level2"),
        callPage,
        push("tried", "all"),
        [SET, STOP],
      ),
    ],
  };
  const tags = Array.from({ length: 12 }, (_, index) => [...((!isPlain && frames[index + 1]) || []), SHOW_FRAME]).flat(
    2,
  );
  const body = [...rect(100, 40), 0, 20, ...u16(12), ...tags, 0, 0];
  return Uint8Array.from([...Buffer.from("FWS"), version, ...u32(body.length + 8), ...body]);
}

export const lacksFfmpeg = spawnSync("ffmpeg", ["-version"]).status !== 0;
if (lacksFfmpeg && process.env.REQUIRE_FFMPEG) throw new Error("Install ffmpeg.");
if (lacksFfmpeg) console.warn("Skipping the tests that make a video. Install ffmpeg (apt-get install ffmpeg).");

/** 32 by 24 pixels with a tone: red for a second, and then blue for one. A .mov has the cue point "blue" between. */
export function testVideo(extension) {
  const cwd = scratchFolder({ "cues.srt": "1\n00:00:01,000 --> 00:00:02,000\nblue\n" });
  const color = (name) => `color=${name}:s=32x24:r=10:d=1`;
  const sources = `-f lavfi -i ${color("red")}[a];${color("blue")}[b];[a][b]concat -f lavfi -i sine=d=2`;
  const codecs = { mov: "-i cues.srt -c:v qtrle -c:a pcm_u8 -c:s mov_text", avi: "-c:v msvideo1 -c:a pcm_u8" }[
    extension
  ];
  execFileSync("ffmpeg", `-v error ${sources} ${codecs ?? "-shortest"} made.${extension}`.split(" "), { cwd });
  return readFileSync(join(cwd, `made.${extension}`));
}

/** What ffmpeg makes of these arguments, the last of which is the file's name. */
export function madeByFfmpeg(args) {
  const cwd = scratchFolder();
  execFileSync("ffmpeg", `-v error ${args}`.split(" "), { cwd });
  return readFileSync(join(cwd, args.split(" ").at(-1)));
}

/** A movie folder's files: one member in channel 1 at the top left, with a behavior, on a frame that loops. */
export function movieAround(member, content, behavior = "", span = {}) {
  return {
    "movie.json": {
      format: 1,
      stage: { width: 100, height: 40, color: "#00ff00" },
      cast: [
        { name: "clip", regPoint: [0, 0], ...member },
        { name: "script", type: "behavior", file: "script.ls" },
      ],
      score: [{ channel: 1, frames: [1, 1], member: "clip", behaviors: ["script"], ...span }],
    },
    "script.ls": `on exitFrame\n  go 1\nend\n${behavior}`,
    ...(content && { [member.file]: content }),
  };
}
