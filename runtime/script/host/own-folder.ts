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

/** An address's steps in lower case. Publishing changes the extension of a movie or a cast, but not the links to it. */
function stepsOf(address: string): string[] {
  return address
    .replace(/\?.*/s, "")
    .replaceAll("%20", " ")
    .toLowerCase()
    .replace(/\.(dxr|dcr)$/, ".dir")
    .replace(/\.(cxt|cct)$/, ".cst")
    .split(/[:/\\]/);
}

/**
 * The entry, among those of the movie's own files, that an address names. Old movies name their files by where they
 * once were, so it is the one whose path shares the most steps with the address's end.
 */
export function findOwn<T>(files: Readonly<Record<string, T>> = {}, address: string): T | undefined {
  const wanted = stepsOf(address).reverse();
  let best: T | undefined;
  let bestShare = 0;
  for (const [path, file] of Object.entries(files)) {
    const steps = stepsOf(path).reverse();
    const differing = steps.findIndex((step, index) => step !== wanted[index]);
    const share = differing < 0 ? steps.length + 0.5 : differing;
    if (share > bestShare) [best, bestShare] = [file, share];
  }
  return best;
}
