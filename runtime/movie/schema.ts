import { z } from "zod";
import { member, members } from "./cast-schema.ts";
import { colorList, extent, frameNumber, hexColor, memberReference, relativePath } from "./field-schemas.ts";
import { limits } from "./limits.ts";
import { paletteCell, soundSpan, span, tempoCell, tile, transitionCell } from "./score-schema.ts";

const header = {
  $schema: z.string().optional(),
  format: z.literal(1, "this version of exitframe reads format 1"),
};

const castLib = z.strictObject({
  name: z.string(),
  members: members.optional(),
  fileName: z.string().optional().describe("The external cast file that it came from."),
  link: z
    .union([z.string().regex(/^exitframe:[a-z][a-z-]*$/), relativePath])
    .optional()
    .describe('A folder with a cast.json, or "exitframe:NAME" for one of the package\'s own.'),
});

/** `cast.json`: a cast library that movies link. */
export const castSchema = z.strictObject({ ...header, members });

/** `movie.json`. */
export const movieSchema = z.strictObject({
  ...header,
  id: z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("What its saves are kept under. Each game needs its own. Without it, they go by its page's address."),
  title: z.string().optional(),
  description: z.string().optional(),
  directorVersion: z.number().min(4).max(12).optional().describe("Whose rules apply. By default, Director 8.5's."),
  stage: z.strictObject({
    width: extent.int().min(1),
    height: extent.int().min(1),
    color: z.union([hexColor, z.literal("transparent")], 'expected "#rrggbb" or "transparent"').optional(),
  }),
  theme: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe("Tokens that vector members read. A host page can replace them."),
  tempo: z.number().min(1).max(999).optional().describe("Frames a second. By default, 30."),
  loop: z.boolean().optional().describe("Goes back to frame 1 after the last frame, instead of stopping."),
  frames: frameNumber.optional().describe("The last frame, where the score ends in empty ones."),
  lastChannel: z.int().min(1).max(limits.channels).optional().describe("What scripts are told. By default, 1000."),
  markers: z
    .record(z.string(), z.union([frameNumber, z.array(frameNumber)]))
    .optional()
    .describe("The frame of each marker, or the frames of several that share a name."),
  castName: z.string().optional().describe('The name of cast library 1. By default, "Internal".'),
  cast: members.describe("Cast library 1."),
  castLibs: z.array(castLib).max(limits.castLibs).optional().describe("Cast libraries 2 and up."),
  castFiles: z
    .record(z.string(), members)
    .optional()
    .describe("Other casts, by their files' paths, that a script can swap in by setting a library's fileName."),
  linkedFiles: z
    .record(z.string(), member)
    .optional()
    .describe("Pictures and sounds, by their files' paths, that a script can load into a member or play."),
  fileSizes: z
    .record(z.string(), z.int().min(0))
    .optional()
    .describe("The bytes in each of the original files, by path, for preloaders that watch them arrive."),
  params: z.record(z.string(), z.string()).optional().describe("What the page that embedded the movie gave it."),
  pad: z
    .array(z.string().min(1))
    .max(16)
    .optional()
    .describe("The keys of the pad that a touch screen shows. By default, those that its scripts test for."),
  score: z.array(span),
  tempos: z.array(tempoCell).optional(),
  sounds: z.array(soundSpan).optional(),
  transitions: z.array(transitionCell).optional(),
  palette: memberReference.optional().describe("What colour numbers mean: a palette member, or a name in palettes."),
  paletteChanges: z.array(paletteCell).optional(),
  palettes: z.record(z.string(), colorList).optional().describe("Director's own palettes, but for systemMac."),
  tiles: z.array(tile).optional().describe("What a shape's patterns from 57 on are."),
  files: z
    .array(relativePath)
    .optional()
    .describe("Text files for getNetText and FileIO that a build must carry, besides those that scripts name."),
  movieName: z.string().optional().describe("The name of the Director file that it came from."),
  movies: z
    .record(z.string(), relativePath)
    .optional()
    .describe("The folders of the movies that its scripts go to, by name."),
});
