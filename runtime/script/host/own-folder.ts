import { running } from "../../player/running.ts";

export function moviePath(): string {
  return running().options.moviePath ?? "/";
}

/** A path from the movie's folder, with slashes. There is none for an address or a path that leads elsewhere. */
export function ownPath(address: string): string | undefined {
  const base = moviePath();
  const rest = address.toLowerCase().startsWith(base.toLowerCase()) ? address.slice(base.length) : address;
  const steps = rest.replace(/^@[:/\\]/, "").split(/[:/\\]/);
  // An empty step comes from "http://", "C:\", a leading slash or the Mac's "::".
  return steps.some((step) => step === "" || step === "..")
    ? undefined
    : steps.filter((step) => step !== ".").join("/");
}

/** Nothing if the address is not in the movie's folder, and no `text` if it is but the file is not. */
export function ownFile(address: string): { text: string | undefined } | undefined {
  const path = ownPath(address);
  return path === undefined ? undefined : { text: running().firstMovie.readFile?.(path) };
}
