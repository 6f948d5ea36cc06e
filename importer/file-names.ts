export const movieExtensions = [".dir", ".dxr", ".dcr"];
export const castExtensions = [".cst", ".cxt", ".cct"];

export function isMovieFile(name: string): boolean {
  return movieExtensions.includes(name.slice(-4).toLowerCase());
}

export function isCastFile(name: string): boolean {
  return castExtensions.includes(name.slice(-4).toLowerCase());
}

export function isDirectorFile(name: string): boolean {
  return isMovieFile(name) || isCastFile(name);
}

/** The last step of a path from any author's computer: Mac, Windows or the web. */
export function lastStep(path: string): string {
  return path.split(/[:\\/]/).at(-1) ?? "";
}

export function stemOf(path: string): string {
  const name = lastStep(path);
  return isDirectorFile(name) ? name.slice(0, -4) : name;
}

/** Whether a file's name leaves it open that it is a Director file. */
export function hasNoTellingName(name: string): boolean {
  return !/\.[a-z][a-z\d]{1,3}$/i.test(lastStep(name)) || /\.bin$/i.test(name);
}
