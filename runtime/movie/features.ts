/**
 * Parts of the player that only some movies need. All are on, except in a build of one movie: there, a feature is off,
 * and its code left out, if none of its words is in the movie's data, its scripts, or the terms that those use.
 */
function neededFor(..._words: string[]): boolean {
  return true;
}

export const EARLY_VERSIONS = neededFor("directorVersion");
export const TRANSITIONS = neededFor("transitions", "expect");
export const TRAILS = neededFor("trails");
export const PALETTES = neededFor("palette", "paletteChanges", "puppetPalette");
export const CUE_POINTS = neededFor("cuePoints");
export const CUSTOM_CURSORS = neededFor("cursor");
export const LIVE_TEXT = neededFor("editable", "boxType", "hyperlinks");
export const TEXT_SHADOWS = neededFor("dropShadow", "boxDropShadow");
export const STAGE_IMAGES = neededFor("paint");
export const NETWORK = neededFor("onRequest", "onNavigate");
export const PLACEHOLDERS = neededFor("placeholder");
