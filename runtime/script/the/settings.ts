import type { LingoSymbol } from "../../values/index.ts";
import { List, symbol } from "../../values/index.ts";

/**
 * Settings that tuned Director for its machine. Movies set them as they start, and read back what they set.
 * @remembered
 */
export class RememberedSettings {
  /** There is nothing left to load. */
  idleLoadMode = 0;
  /** There is nothing left to load. */
  idleLoadPeriod = 0;
  /** There is nothing left to load. */
  idleLoadTag = 0;
  /** There is nothing left to load. */
  idleReadChunkSize = 32768;
  /**
   * Fields have no clipboard.
   * @matters
   */
  editShortCutsEnabled = 1;
  /**
   * The browser decides what a right click is.
   * @matters
   */
  emulateMultibuttonMouse = 0;
  /** A page has no keys that quit. */
  exitLock = 0;
  /** The browser shares out the processor. */
  cpuHogTicks = 20;
  /**
   * Idle comes once a tick.
   * @matters
   */
  idleHandlerPeriod = 1;
  /** The browser runs the network. */
  netThrottleTicks = 15;
  /** The page places the stage. */
  centerStage = 1;
  /** The page scales the stage. */
  fixStageSize = 0;
  /** The stage is always in true colour. */
  switchColorDepth = 0;
  /** There is no loading to cut short. */
  preLoadEventAbort = 0;
  /** The browser shares the speakers. */
  soundKeepDevice = 1;
  /** Only the movie's folder is searched. */
  searchCurrentFolder = 1;
  /** All text is Unicode. */
  romanLingo = 1;
  /** Quads are drawn one way. */
  useFastQuads = 0;
  /**
   * A click outside any sprite is silent.
   * @matters
   */
  beepOn = false;
  /**
   * A button follows the mouse as Director's list style did.
   * @matters
   */
  buttonStyle = 0;
  /** Bitmaps keep their colours. */
  paletteMapping = false;
  /** There is nothing to load. */
  traceLoad = 0;
  /** Use `run --trace`. */
  traceLogFile = "";
  /** Each of the movie's files is found by its name, whichever of its folders has it. */
  searchPathList: List = new List([]);
  /** Director 6's name for `searchPathList`. */
  searchPaths: List = new List([]);
  /** Director 4's name for `searchPathList`. */
  searchPath: List = new List([]);
  /** The stage is always in true colour. */
  fullColorPermit = true;
  /** The page draws the stage. */
  imageDirect = false;
  /** The browser mixes all sound. */
  soundDevice = "DirectSound";
  /** The browser mixes all sound. */
  soundMixMedia = true;
  /** The browser runs any input method. */
  inlineImeEnabled = true;
  /** The stage is never scaled for imaging. */
  disableImagingTransformation = false;
  /** There is no 3D. */
  preferred3dRenderer: LingoSymbol = symbol("auto");
  /** There is nothing to load. */
  preLoadRAM = 0;
  /** A Flash movie's `lingo:` addresses run either way. */
  enableFlashLingo = true;
  /**
   * Video times are always in ticks.
   * @matters
   */
  digitalVideoTimeScale = 60;
  /** Movies are never saved. */
  updateMovieEnabled = false;
  /**
   * Clicks always restart `the timeoutLapsed`.
   * @matters
   */
  timeoutMouse = true;
  /**
   * Keys always restart `the timeoutLapsed`.
   * @matters
   */
  timeoutKeyDown = true;
  /**
   * `play` never restarts `the timeoutLapsed`.
   * @matters
   */
  timeoutPlay = false;
  /** A check box is always drawn one way. */
  checkBoxType = 0;
  /**
   * A click always turns a check box on or off.
   * @matters
   */
  checkBoxAccess = 0;
  /** There is no debugger to open. */
  debugPlaybackEnabled = false;
  /** A page has no Shockwave menu. */
  allowCustomCaching = true;
  /** A page has no Shockwave menu. */
  allowGraphicMenu = true;
  /** A page has no Shockwave menu. */
  allowSaveLocal = true;
  /** A page has no Shockwave menu. */
  allowTransportControl = true;
  /** A page has no Shockwave menu. */
  allowVolumeControl = true;
  /** A page has no Shockwave menu. */
  allowZooming = true;
}
