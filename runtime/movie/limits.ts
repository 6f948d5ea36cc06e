/** The largest movie that loads. Each limit is at or above Director's own. */
export const limits = {
  channels: 1000,
  soundChannels: 8,
  frames: 65_535,
  membersPerCast: 32_000,
  castLibs: 1000,
  /** Of the stage, or of any member but a bitmap, in pixels. */
  side: 8192,
  /** A bitmap can be a long strip of frames. This is the longest canvas that every browser makes. */
  pictureSide: 32_767,
  pictureArea: 8192 * 8192,
  /** Of one file in a movie folder, in bytes. */
  fileSize: 128 * 1024 * 1024,
  /** Of one vector shape. */
  vertices: 20_000,
  /** Of film loops inside film loops. */
  filmLoopDepth: 8,
} as const;
