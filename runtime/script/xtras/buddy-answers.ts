/** The rest of Buddy API, as a plain machine with nothing else on it would answer. */
import { List, type Value } from "../../values/index.ts";

const WINDOW_HANDLE = 1;

function each(names: string, answer: () => Value): [string, () => Value][] {
  return names.split(/\s+/).map((name) => [name, answer]);
}

/** Questions, and settings that a page has no use for. */
export function plainAnswers(): [name: string, answer: () => Value][] {
  return [
    ...each(
      `baFindApp baCommandArgs baEnvironment baUserName baComputerName baPasteText baFileVersion baResolveShortcut
      baFileAttributes baFileDate baFileDateEx baWindowInfo baPrinterInfo baFindFirstFile baFindNextFile`,
      () => "",
    ),
    ...each(
      `baFontList baFontStyleList baRegKeyList baRegValueList baWindowList baChildWindowList baMultiDisplayList
      baReadRegBinary baReadRegMulti`,
      () => new List([]),
    ),
    ...each(
      `baPrevious baFindWindow baGetWindow baNextActiveWindow baWindowExists baWindowDepth baFileAge baAdministrator
      baCpuInfo baDiskInfo baFontInstalled baScreenSaverTime baDisableDiskErrors baFindClose`,
      () => 0,
    ),
    ...each("baWinHandle baStageHandle baActiveWindow", () => WINDOW_HANDLE),
    ...each("baRegister baSoundCard baSetCurrentDir baWindowToFront baActivateWindow baWaitTillActive", () => 1),
    ...each("baGetVolume", () => 100),
    ...each("baMemoryInfo", () => 2 ** 30),
    ...each("baDiskList", () => new List(["C:\\"])),
    ...each("baFlushIni baFreeCursor", () => undefined),
  ];
}

/** Commands that would change the computer, or ask its user. Each fails, and gives a warning. */
export function refusals(): [name: string, answer: () => Value][] {
  return [
    ...each(
      `baRunProgram baShell baOpenURL baOpenFile baPrintFile baPrintDlg baSetPrinter baWinHelp baExitWindows baEjectDisk
      baRestrictCursor baPlaceCursor baMoveCursor baSetDisplay baSetDisplayEx baHideTaskBar baDisableScreenSaver
      baDisableSwitching baDisableKeys baDisableMouse baSetScreenSaver baSetWallpaper baSetPattern baRefreshDesktop
      baSetVolume baInstallFont baCopyText baSetSystemTime baSetEnvironment baMakeShortcut baMakeShortcutEx
      baSetFileAttributes baRecycleFile baDeleteFolder baDeleteReg baWriteRegBinary baWriteRegMulti baEncryptFile
      baCloseWindow baCloseApp baSetWindowState baSetWindowTitle baSetWindowDepth baMoveWindow baWindowToBack
      baClipWindow baSetParent baSendKeys baSendMsg baAddSysItems baRemoveSysItems`,
      () => 0,
    ),
    ...each("baGetFilename baGetFolder baPrompt", () => ""),
  ];
}
