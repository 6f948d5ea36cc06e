/** The file format of Paige, the text engine behind text members: sections of numbers written in hexadecimal. */
import type { Bytes } from "../bytes.ts";
import { ImportError, orSalvage } from "../import-error.ts";

export interface Section {
  /** How many records it holds. */
  count: number;
  /** Every value in order, with 0 in the place of a string. */
  numbers: number[];
  /** The strings, by their place among the values. */
  strings: Map<number, Uint8Array>;
}

const headerSize = 20;
const textKey = 2;
const stringCode = 0;
const endCode = 3;
const repeatFlag = 0x80;
const countFlag = 0x40;
const mostValues = 4_000_000;

/** Sections by their key. Long text comes in several sections of the same key. */
export function decodePaige(document: Bytes): Map<number, Section[]> {
  const sections = new Map<number, Section[]>();
  let room = mostValues;
  for (let at = 0; at + headerSize <= document.length; ) {
    const header = String.fromCharCode(...document.slice(at, headerSize).data);
    if (!/^[\dA-F]+$/.test(header)) break;
    const [key = 0, length = 0, count = 0] = [header.slice(0, 4), header.slice(4, 12), header.slice(12)].map((digits) =>
      Number.parseInt(digits, 16),
    );
    // Director sometimes leaves off the last byte.
    const body = document.slice(at + headerSize, Math.min(length, document.length - at - headerSize));
    const section = orSalvage(
      () => decodeSection(body, count, room),
      (fault): Section => {
        // Sections of other kinds can hold data in forms of their own. Only the text cannot be done without.
        if (key === textKey) throw new ImportError(fault);
        return { count: 0, numbers: [], strings: new Map() };
      },
    );
    room -= section.numbers.length || body.length;
    sections.set(key, sections.get(key) ?? []);
    sections.get(key)?.push(section);
    at += headerSize + length;
  }
  return sections;
}

function decodeSection(body: Bytes, count: number, room: number): Section {
  const numbers: number[] = [];
  const strings = new Map<number, Uint8Array>();
  let last = 0;
  for (let at = 0; at < body.length && body.u8(at) !== endCode; ) {
    if (numbers.length > room) throw new ImportError("has a damaged text");
    const code = body.u8(at++);
    if (code & repeatFlag) {
      for (let times = code & countFlag ? body.u8(at++) : 1; times > 0; times--) numbers.push(last);
      continue;
    }
    let digits = "";
    while (at < body.length && digits.length < 10 && /[-\dA-F]/.test(String.fromCharCode(body.u8(at)))) {
      digits += String.fromCharCode(body.u8(at++));
    }
    const value = Number.parseInt(digits, 16) | 0;
    if (code === stringCode) {
      strings.set(numbers.length, body.slice(at + 1, value).data);
      numbers.push(0);
      at += 1 + value;
    } else {
      last = value;
      numbers.push(value);
    }
  }
  return { count, numbers, strings };
}
