/** The largest movie that loads. Each limit is at or above Director's own. */
export const limits = {
  channels: 1000,
  soundChannels: 8,
  frames: 65_535,
  membersPerCast: 32_000,
  castLibs: 1000,
  /** Of the stage, or of any member, in pixels. */
  side: 8192,
  /** Of one file in a movie folder, in bytes. */
  fileSize: 128 * 1024 * 1024,
  /** Of film loops inside film loops. */
  filmLoopDepth: 8,
} as const;
