/** The properties that bytecode knows by number, which are those of Director 6 and earlier. Each list counts from 1. */
const list = (names: string): readonly string[] => ["", ...names.split(/,\s*/)];

export const chunkUnits = list("char, word, item, line");

/** This one counts from 0. The last of each of the `chunkUnits` follow it. */
export const movieProperties =
  `floatPrecision, mouseDownScript, mouseUpScript, keyDownScript, keyUpScript, timeoutScript,
  short time, abbr time, long time, short date, abbr date, long date`.split(/,\s*/);

export const menuProperties = list("name, number of menuItems");
export const menuItemProperties = list("name, checkMark, enabled, script");
export const soundProperties = list("volume");

export const spriteProperties =
  list(`type, backColor, bottom, castNum, constraint, cursor, foreColor, height, immediate, ink,
  left, lineSize, locH, locV, movieRate, movieTime, pattern, puppet, right, startTime, stopTime, stretch, top, trails,
  visible, volume, width, blend, scriptNum, moveableSprite, editableText, scoreColor, loc, rect, memberNum, castLibNum,
  member, scriptInstanceList, currentTime, mostRecentCuePoint, tweened, name`);

export const settings =
  list(`beepOn, buttonStyle, centerStage, checkBoxAccess, checkBoxType, colorDepth, colorQD, exitLock,
  fixStageSize, fullColorPermit, imageDirect, doubleClick, key, lastClick, lastEvent, keyCode, lastKey, lastRoll,
  timeoutLapsed, multiSound, pauseState, quickTimePresent, selEnd, selStart, soundEnabled, soundLevel, stageColor, ,
  switchColorDepth, timeoutKeyDown, timeoutLength, timeoutMouse, timeoutPlay, timer, preLoadRAM, videoForWindowsPresent,
  netPresent, safePlayer, soundKeepDevice, soundMixMedia`);

export const counts = list("perFrameHook, number of castMembers, number of menus, number of castLibs, number of xtras");

export const memberProperties =
  list(`name, text, textStyle, textFont, textHeight, textAlign, textSize, picture, hilite, number,
  size, loop, duration, controller, directToStage, sound, foreColor, backColor, type`);
