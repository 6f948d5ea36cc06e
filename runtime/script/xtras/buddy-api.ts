import { running } from "../../player/running.ts";
import { List, toInteger, toText, type Value } from "../../values/index.ts";
import { alert } from "../host/host.ts";
import { moviePath } from "../host/own-folder.ts";
import { Script } from "../script.ts";

import { plainAnswers, refusals } from "./buddy-answers.ts";
import { copyFile, deleteFile, fileSize, folderExists, listFolder, renameFile } from "./desktop-files.ts";

import { readIni, writeIni } from "./ini.ts";
import { readStoredFile, storeFile } from "./stored-files.ts";

const [SOURCE_MISSING, NOT_WRITTEN] = [1, 4];

function matching(names: readonly string[], pattern: Value): string[] {
  const parts = toText(pattern)
    .toLowerCase()
    .replace(/^\*\.\*$|^$/, "*")
    .split("*");
  const fits = (name: string): boolean => {
    let at = 0;
    const hasParts = parts.every((part, index) => {
      const found = name.indexOf(part, at);
      at = found + part.length;
      return found === 0 || (found > 0 && index > 0);
    });
    return hasParts && (parts.length > 1 ? name.endsWith(parts.at(-1) ?? "") : at === name.length);
  };
  return names.filter((name) => fits(name.toLowerCase()));
}

/** The registry is kept as one more file of settings. */
const registryOf = (branch: Value): string => `registry/${toText(branch) || "HKEY_CLASSES_ROOT"}.ini`;

/** Buddy API, over the movie's own files and those that it has written. */
export class BuddyApi extends Script {
  static baFileExists(path: Value): boolean {
    return fileSize(path) !== undefined;
  }

  static baFileSize(path: Value): number {
    return fileSize(path) ?? -1;
  }

  static baFolderExists(path: Value): boolean {
    return folderExists(path);
  }

  /** A folder needs no making: a file can be written anywhere. */
  static baCreateFolder(_path: Value): boolean {
    return true;
  }

  static baDeleteFile(path: Value): boolean {
    return deleteFile(path) || fileSize(path) === undefined;
  }

  static baRenameFile(from: Value, to: Value): boolean {
    return renameFile(from, to);
  }

  static baCopyFile(from: Value, to: Value): number {
    return copyFile(from, to) ? 0 : fileSize(from) === undefined ? SOURCE_MISSING : NOT_WRITTEN;
  }

  static baFileList(folder: Value, pattern: Value): List<string> {
    return new List(matching(listFolder(folder).files, pattern));
  }

  static baFolderList(folder: Value): List<string> {
    return new List(listFolder(folder).folders);
  }

  static baSysFolder(_which: Value): string {
    return moviePath();
  }

  static baReadIni(section: Value, key: Value, fallback: Value, file: Value): string {
    return readIni(readStoredFile(toText(file)) ?? "", toText(section), toText(key)) ?? toText(fallback);
  }

  static baWriteIni(section: Value, key: Value, value: Value, file: Value): boolean {
    return storeFile(
      toText(file),
      writeIni(readStoredFile(toText(file)) ?? "", toText(section), toText(key), toText(value)),
    );
  }

  static baReadRegString(key: Value, name: Value, fallback: Value, branch: Value): string {
    return BuddyApi.baReadIni(key, name, fallback, registryOf(branch));
  }

  static baWriteRegString(key: Value, name: Value, value: Value, branch: Value): boolean {
    return BuddyApi.baWriteIni(key, name, value, registryOf(branch));
  }

  static baReadRegNumber(key: Value, name: Value, fallback: Value, branch: Value): number {
    return toInteger(BuddyApi.baReadRegString(key, name, fallback, branch));
  }

  static baWriteRegNumber(key: Value, name: Value, value: Value, branch: Value): boolean {
    return BuddyApi.baWriteRegString(key, name, toInteger(value), branch);
  }

  /** The screen is the size of the stage. */
  static baScreenInfo(what: Value): number {
    const { width, height } = running().firstMovie.data.stage;
    return new Map(Object.entries({ width, height, depth: 32, refresh: 60 })).get(toText(what).toLowerCase()) ?? 0;
  }

  static baVersion(what: Value): string {
    return /^(os|windows)$/i.test(toText(what)) ? "WinXP" : "";
  }

  /** It is shown as an alert, and its first button is taken as pressed. */
  static baMsgBox(message: Value, _caption: Value, buttons: Value): string {
    alert(toText(message));
    return /^(yes|retry|abort)/i.exec(toText(buttons))?.[1] ?? "OK";
  }

  /** The drive that has a file of the movie's, or "". */
  static baFindDrive(_from: Value, path: Value): string {
    return fileSize(path) === undefined ? "" : "C";
  }

  static baShortFileName(path: Value): string {
    return toText(path);
  }

  static baLongFileName(path: Value): string {
    return toText(path);
  }

  static {
    const named = (name: string, handler: () => Value): void => {
      Object.defineProperty(BuddyApi, name, { value: Object.defineProperty(() => handler(), "name", { value: name }) });
    };
    for (const [name, answer] of plainAnswers()) named(name, answer);
    for (const [name, answer] of refusals()) {
      named(name, () => {
        running().warn(`${name} does nothing: a movie cannot reach the computer.`);
        return answer();
      });
    }
  }
}
