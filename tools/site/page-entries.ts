/** The module of each page, and of the scripts that play Director files, from the package's root. */
export const PAGE_SOURCES = {
  gallery: "pages/gallery/gallery.tsx",
  handheld: "pages/gallery/handheld-page.tsx",
  movie: "pages/player/site-page.ts",
  play: "pages/gallery/play-page.ts",
  rules: "pages/rule-editor/rules-page.tsx",
  tutorial: "pages/rule-editor/tutorial-page.tsx",
  study: "pages/study/page.tsx",
  filePlayer: "pages/player/file-player.ts",
  selfhost: "pages/player/selfhost.ts",
  worker: "pages/player/director/worker.ts",
} as const;

/** Where `npm run build` puts the pages with their libraries inside, so that users need not install those. */
export const PREBUILT_PAGES = "dist/pages";

/** A prebuilt page imports the runtime's source by this name, and so shares one runtime with the movies. */
export const SOURCE_PREFIX = "exitframe-source/";

/** The built command takes the prebuilt page. From the source, it takes the source. */
export function pageEntry(name: keyof typeof PAGE_SOURCES): string {
  return import.meta.url.endsWith(".ts") ? PAGE_SOURCES[name] : `${PREBUILT_PAGES}/${name}.js`;
}
