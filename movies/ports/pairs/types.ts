import { type RecordList, record } from "exitframe";

export interface Tally extends RecordList {
  turns: number;
  pairs: number;
}
export const Tally = record<Tally>({ turns: true, pairs: true });
