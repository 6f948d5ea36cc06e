/** Writes Lingo's bytecode from a listing such as "pushInt8 1; jmpIfZ end; end: ret". */
import { opcodes } from "../../importer/bytecode/instructions.ts";
import { ascii, u16, u32, zeros } from "./director-file.ts";

/** An operand is a number, a label, a name, or for `pushCons` a constant. `names` grows by those that are used. */
export function assemble(
  { handlers, properties = [], globals = [] },
  names: string[],
  { stride = 8, isWide = false } = {},
) {
  const nameOf = (name) => (names.includes(name) ? names.indexOf(name) : names.push(name) - 1);
  const constants = [];
  const codeOf = (listing) => {
    const lines = listing.split(/\s*[;\n]\s*/).map((line) => /^(?:(\w+): )?(\w+) ?(.*)$/.exec(line));
    const places = lines.reduce((all, [, , , given]) => all.concat(all.at(-1) + (given ? 3 : 1)), [0]);
    return lines.flatMap(([, , op, given], index) => {
      const code = opcodes[op] ?? Number(op);
      const labelled = lines.findIndex(([, label]) => label === given);
      const operand = () => {
        if (op === "pushCons") return stride * (constants.push(JSON.parse(given)) - 1);
        if (labelled >= 0) return Math.abs(places[labelled] - places[index]);
        return Number.isNaN(Number(given)) ? nameOf(given) : Number(given) * (/Local|Param/.test(op) ? stride : 1);
      };
      return given ? [code + 0x40, ...u16(operand())] : [code];
    });
  };
  const heap = zeros(92 + handlers.length * (isWide ? 46 : 42));
  const stored = (bytes) => heap.push(...bytes) - bytes.length;
  const table = (all = []) => [...u16(all.length), ...u32(stored(u16(...all.map(nameOf))))];
  const records = handlers.flatMap(({ name, parameters, locals, code }) => {
    const bytes = codeOf(code);
    return [
      u16(nameOf(name), 0),
      u32(bytes.length, stored(bytes)),
      table(parameters),
      table(locals),
      table(),
      zeros(isWide ? 16 : 12),
    ].flat();
  });
  const literals = constants.flatMap((value) => {
    const content =
      typeof value === "string" ? [...ascii(value), 0] : [...new Uint8Array(Float64Array.of(value).buffer).reverse()];
    return u32(typeof value === "string" ? 1 : 9, stored([...u32(content.length), ...content]));
  });
  const header = [
    zeros(60),
    table(properties),
    table(globals),
    u16(handlers.length),
    u32(92),
    u16(constants.length),
    u32(stored(literals), 0, 0),
  ];
  return [...header.flat(), ...records, ...heap.slice(92 + records.length)];
}
