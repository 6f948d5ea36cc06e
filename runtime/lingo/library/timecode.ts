import { toBoolean, toInteger, toText, unexpected, type Value } from "../../values/index.ts";

/** A number of frames as " HH:MM:SS.FF ". The last two arguments ask for drop-frame, and for hundredths. */
export function framesToHMS(frames: Value, tempo: Value, dropFrame: Value, hundredths: Value): string {
  const rate = Math.max(1, toInteger(tempo));
  const total = Math.abs(toInteger(frames));
  const seconds = Math.floor(total / rate);
  const rest = toBoolean(hundredths) ? Math.floor(((total % rate) * 100) / rate) : total % rate;
  const [h, m, s, f] = [seconds / 3600, (seconds / 60) % 60, seconds % 60, rest].map((part) =>
    String(Math.floor(part)).padStart(2, "0"),
  );
  return `${toInteger(frames) < 0 ? "-" : " "}${h}:${m}:${s}.${f}${toBoolean(dropFrame) ? "d" : " "}`;
}

/**
 * The number of frames in "HH:MM:SS.FF". The last argument says that FF is in hundredths.
 * @range any
 */
export function HMStoFrames(time: Value, tempo: Value, _dropFrame: Value, hundredths: Value): number {
  const parts = /^(-?)(\d+):(\d+):(\d+)(?:\.(\d+))?d?$/i.exec(toText(time).trim());
  if (!parts) throw unexpected('a time such as "00:01:30.10"', time);
  const [hours = 0, minutes = 0, seconds = 0, rest = 0] = parts.slice(2).map((part) => Number(part ?? 0));
  const rate = toInteger(tempo);
  const frames = (hours * 3600 + minutes * 60 + seconds) * rate + (toBoolean(hundredths) ? (rest * rate) / 100 : rest);
  return toInteger(parts[1] ? -frames : frames);
}
