/** Converts QuickTime, AVI and MPEG to WebM, with the ffmpeg on the path. */
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { type ConvertedVideo, ImportError } from "../../importer/index.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { lackOfRoom, noRoomForScratch } from "./system-error.ts";
import { VIDEO_SLACK_MS } from "./timed-media.ts";

const LONGEST_MINUTES = 30;
/** The file is untrusted. Other formats, such as play lists, could name more files or addresses to read. */
const FORMATS = "mov,avi,mpeg,mpegts,mpegvideo,m4v,h264,mp3,ac3,asf,dv,flic";
const INPUT = ["-protocol_whitelist", "file", "-format_whitelist", FORMATS, "-i", "in"];
const PICTURE = [
  "-c:v",
  "libvpx",
  "-pix_fmt",
  "yuv420p",
  "-auto-alt-ref",
  "0",
  "-crf",
  "8",
  "-b:v",
  "4M",
  "-cpu-used",
  "4",
];
/** Scripts seek, and a browser decodes from the key frame before. */
const KEY_FRAMES = ["-force_key_frames", "expr:gte(t,n_forced)", "-fps_mode", "vfr"];
const SOUND = ["-c:a", "libopus", "-ar", "48000", "-b:a", "96k"];
const SAME_EACH_TIME = ["-fflags", "+bitexact", "-map_metadata", "-1", "-threads", "1"];
const TRACKS: Record<string, "video" | "sound" | "text"> = { video: "video", audio: "sound", subtitle: "text" };

const probeSchema = z.object({
  streams: z.array(
    z.object({
      codec_type: z.string().default(""),
      codec_name: z.string().optional(),
      channels: z.number().optional(),
    }),
  ),
  // A bare MPEG stream does not say how long it is.
  format: z.object({ format_name: z.string(), duration: z.coerce.number().default(0) }),
  chapters: z.array(
    z.object({ start_time: z.coerce.number(), tags: z.object({ title: z.string().optional() }).optional() }),
  ),
});

type Probe = z.infer<typeof probeSchema>;
type Stream = Probe["streams"][number];

export async function convertVideo(content: Uint8Array): Promise<ConvertedVideo> {
  const cwd = makeScratch("video", process.env.EXITFRAME_SCRATCH);
  try {
    writeFileSync(join(cwd, "in"), content);
    const { streams, format, chapters } = await probe(cwd, INPUT);
    const { kept, losses } = await encodeWhatItCan(cwd, streams);
    const made = (await probe(cwd, ["out.webm"])).format.duration;
    // These two know their length, which a track that is not kept may have set.
    const seconds = /mov|avi/.test(format.format_name) && format.duration > 0 ? format.duration : made;
    if ((seconds - made) * 1000 > VIDEO_SLACK_MS / 2) await encode(cwd, streams, kept, seconds);
    const webm = readFileSync(join(cwd, "out.webm"));
    if (webm.length >= limits.fileSize) throw new ImportError(`is over ${limits.fileSize >> 20} MB once converted`);
    const text = streams.find(({ codec_name }) => codec_name === "mov_text");
    const asText = ["-map", `0:${text && streams.indexOf(text)}`, "-c:s", "text", "-f", "srt", "-"];
    const cuePoints = text
      ? cuesOf(await call(cwd, "ffmpeg", ["-nostdin", ...INPUT, ...asText]).catch(() => ""))
      : chapters.map(({ start_time, tags }) => ({ name: tags?.title ?? "", time: Math.round(start_time * 1000) }));
    return {
      webm,
      duration: Math.round(seconds * 1000),
      tracks: streams.flatMap((stream) =>
        kept.includes(stream) || stream === text ? (TRACKS[stream.codec_type] ?? []) : [],
      ),
      cuePoints: cuePoints.length > 0 ? cuePoints : undefined,
      losses,
    };
  } catch (error) {
    throw error instanceof ImportError ? error : (noRoomForScratch(error) ?? new ImportError(whyNot(error)));
  } finally {
    removeScratch(cwd);
  }
}

async function call(cwd: string, program: string, args: string[]): Promise<string> {
  const options = { cwd, timeout: LONGEST_MINUTES * 60_000, maxBuffer: 2 ** 24 };
  return (await promisify(execFile)(program, ["-v", "error", ...args], options)).stdout;
}

async function probe(cwd: string, input: string[]): Promise<Probe> {
  const wanted = ["-show_streams", "-show_format", "-show_chapters", "-of", "json"];
  return probeSchema.parse(JSON.parse(await call(cwd, "ffprobe", [...input, ...wanted])));
}

/** The first picture and the first sound. If one of them cannot be converted, that does not cost the other. */
async function encodeWhatItCan(cwd: string, streams: Stream[]): Promise<{ kept: Stream[]; losses: string[] }> {
  const played = streams.filter(({ codec_type }) => codec_type === "video" || codec_type === "audio");
  const first = ["video", "audio"].flatMap((type) => played.find(({ codec_type }) => codec_type === type) ?? []);
  let fault: unknown;
  for (const kept of first.length > 1 ? [first, first.slice(0, 1), first.slice(1)] : [first]) {
    try {
      await encode(cwd, streams, kept);
    } catch (error) {
      if (lackOfRoom(error) || (error as { killed?: boolean }).killed) throw error;
      fault ??= error;
      continue;
    }
    const losses = played.flatMap((stream) => {
      const track = `${TRACKS[stream.codec_type]} track (number ${streams.indexOf(stream) + 1})`;
      if (kept.includes(stream)) return [];
      return first.includes(stream) ? `has a ${track} that ffmpeg cannot convert` : `has another ${track}`;
    });
    return { kept, losses };
  }
  throw fault;
}

/** With `seconds`, the last picture and silence make up that length. */
async function encode(cwd: string, streams: Stream[], kept: Stream[], seconds?: number): Promise<void> {
  const tracks = kept.flatMap((stream) => {
    const map = ["-map", `0:${streams.indexOf(stream)}`];
    if (stream.codec_type === "video")
      return [...map, ...PICTURE, ...KEY_FRAMES, ...(seconds ? ["-vf", "tpad=stop=-1:stop_mode=clone"] : [])];
    // Opus refuses most layouts of surround sound.
    return [...map, ...SOUND, ...((stream.channels ?? 0) > 2 ? ["-ac", "2"] : []), ...(seconds ? ["-af", "apad"] : [])];
  });
  const length = [...(seconds ? ["-t", String(seconds)] : []), "-fs", String(limits.fileSize)];
  await call(cwd, "ffmpeg", ["-nostdin", "-y", ...INPUT, ...tracks, ...length, ...SAME_EACH_TIME, "out.webm"]);
}

/** Director's cue points in a QuickTime file are the samples of its text track. */
function cuesOf(subtitles: string): { name: string; time: number }[] {
  return [...subtitles.matchAll(/^(\d+):(\d\d):(\d\d),(\d{3}) -->.*\r?\n(.*)/gm)].map(([, h, m, s, ms, name = ""]) => ({
    name: name.trim(),
    time: ((Number(h) * 60 + Number(m)) * 60 + Number(s)) * 1000 + Number(ms),
  }));
}

function whyNot(error: unknown): string {
  const { code, killed, stderr = "" } = error as { code?: unknown; killed?: boolean; stderr?: string };
  if (code === "ENOENT")
    return "needs ffmpeg to play: install it (apt install ffmpeg, or brew install ffmpeg) and import again";
  if (killed) return `took over ${LONGEST_MINUTES} minutes to convert`;
  const reason = stderr
    .trim()
    .split("\n")
    .at(-1)
    ?.replace(/^(in: |\[.*?\] )/, "");
  return `has a video that is damaged, or that ffmpeg cannot convert${reason ? ` (${reason})` : ""}`;
}
