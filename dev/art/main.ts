/** `npm run art`: draws and synthesises the cast libraries in `cast`, and the handheld's contact sheet. */
import { writeContactSheet } from "./contact-sheet.ts";
import { writeBricksCast, writePairsCast } from "./games.ts";
import { writeHandheldCast } from "./handheld.ts";
import { writeSimonCast } from "./simon.ts";

writeSimonCast();
writeHandheldCast();
writePairsCast();
writeBricksCast();
await writeContactSheet();
