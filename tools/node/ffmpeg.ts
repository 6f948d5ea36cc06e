/** Converts QuickTime and AVI to WebM, with the ffmpeg on the path. */
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { type ConvertedVideo, ImportError } from "../../importer/index.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { makeScratch, removeScratch } from "./scratch.ts";

const LONGEST_MINUTES = 30;
/** The file is untrusted. Other formats, such as play lists, could name more files or addresses to read. */
const INPUT = ["-v", "error", "-protocol_whitelist", "file", "-format_whitelist", "mov,avi,mpeg", "-i", "in"];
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
  streams: z.array(z.object({ codec_type: z.string().default(""), codec_name: z.string().optional() })),
  format: z.object({ duration: z.coerce.number() }),
  chapters: z.array(
    z.object({ start_time: z.coerce.number(), tags: z.object({ title: z.string().optional() }).optional() }),
  ),
});

export async function convertVideo(content: Uint8Array): Promise<ConvertedVideo> {
  const cwd = makeScratch("video", process.env.EXITFRAME_SCRATCH);
  const call = async (program: string, ...args: string[]): Promise<string> =>
    (
      await promisify(execFile)(program, [...INPUT, ...args], {
        cwd,
        timeout: LONGEST_MINUTES * 60_000,
        maxBuffer: 2 ** 24,
      })
    ).stdout;
  try {
    writeFileSync(join(cwd, "in"), content);
    const probe = await call("ffprobe", "-show_streams", "-show_format", "-show_chapters", "-of", "json");
    const { streams, format, chapters } = probeSchema.parse(JSON.parse(probe));
    const kept = ["-map", "0:v:0?", "-map", "0:a:0?", "-fs", String(limits.fileSize)];
    await call("ffmpeg", "-nostdin", ...kept, ...PICTURE, ...KEY_FRAMES, ...SOUND, ...SAME_EACH_TIME, "out.webm");
    const webm = readFileSync(join(cwd, "out.webm"));
    if (webm.length >= limits.fileSize) throw new ImportError(`is over ${limits.fileSize >> 20} MB once converted`);
    const hasText = streams.some(({ codec_name }) => codec_name === "mov_text");
    const cuePoints = hasText
      ? cuesOf(await call("ffmpeg", "-nostdin", "-map", "0:s:0", "-c:s", "text", "-f", "srt", "-").catch(() => ""))
      : chapters.map(({ start_time, tags }) => ({ name: tags?.title ?? "", time: Math.round(start_time * 1000) }));
    return {
      webm,
      duration: Math.round(format.duration * 1000),
      tracks: streams.map(({ codec_type }) => TRACKS[codec_type] ?? "text"),
      cuePoints: cuePoints.length > 0 ? cuePoints : undefined,
    };
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError(whyNot(error));
  } finally {
    removeScratch(cwd);
  }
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
