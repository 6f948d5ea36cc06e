import { globals, unset } from "exitframe";
import type { Table } from "./scripts/table";

/** The movie's global variables. Each player has its own. */
export const game = globals(() => ({
  gTable: unset<Table>(),
}));
