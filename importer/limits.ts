const megabyte = 1024 * 1024;

/** The most that one import takes on. Limits on what a movie may hold are in runtime/movie/limits.ts. */
export const importLimits = {
  /** Of one Director file, packed or unpacked, in bytes. */
  fileSize: 256 * megabyte,
  /** Of all the bitmaps and sounds of one import, decoded, in bytes. */
  mediaSize: 2048 * megabyte,
  chunks: 500_000,
  /** Changes to sprites in one score. */
  scoreChanges: 2_000_000,
  /** That one movie opens, directly or not. */
  otherMovies: 200,
  /** Movies, casts and Xtras in one projector. */
  packedFiles: 2000,
  /** That one movie could swap into its libraries. */
  castFiles: 200,
  /** Pictures and sounds beside one movie, and text files beside any. */
  looseFiles: 1000,
  /** Of the pictures and sounds beside one movie, in bytes. */
  linkedSize: 128 * megabyte,
  /** Of one text file or web page, in bytes. */
  textSize: 8 * megabyte,
  /** Web pages that are searched for parameters. */
  pages: 200,
  /** Levels of subfolders, and the files and folders that are listed in them. */
  folderDepth: 3,
  listedNames: 20_000,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / megabyte)} MB`;
}
