import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";
import { vi } from "vitest";

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
const found = (...paths) => paths.flat().find((path) => path && existsSync(path));

export const firefoxPath = found(
  process.env.FIREFOX,
  onPath("firefox-esr"),
  onPath("firefox"),
  "/Applications/Firefox.app/Contents/MacOS/firefox",
);

export const HOW_TO_GET_FIREFOX =
  "Install Firefox (apt-get install firefox-esr pulseaudio), or set FIREFOX to its path.";

/** Firefox starts no sound without a device. Where there is PulseAudio, it gets a silent one of its own. */
async function silentDevice() {
  const program = found(onPath("pulseaudio"));
  if (!program) return { env: {}, close() {} };
  const folder = mkdtempSync(join(tmpdir(), "exitframe-sound-"));
  const socket = join(folder, "socket");
  const modules = ["module-null-sink", `module-native-protocol-unix socket=${socket} auth-anonymous=1`];
  const server = spawn(
    program,
    ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", ...modules.flatMap((each) => ["-L", each])],
    { env: { HOME: folder, XDG_RUNTIME_DIR: folder }, stdio: "ignore" },
  );
  server.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  await vi.waitUntil(() => existsSync(socket), { timeout: 20_000 });
  return { env: { PULSE_SERVER: `unix:${socket}` }, close: () => server.kill() };
}

/** Playwright drives only its own build of Firefox, so Puppeteer drives the real one. */
export async function launchFirefox() {
  const device = await silentDevice();
  process.once("exit", device.close);
  const browser = await launch({
    browser: "firefox",
    executablePath: firefoxPath,
    defaultViewport: { width: 1200, height: 800 },
    env: { ...process.env, ...device.env },
    extraPrefsFirefox: { "media.volume_scale": "0.0" },
  });
  return { newPage: () => browser.newPage(), close: () => browser.close().finally(device.close) };
}
