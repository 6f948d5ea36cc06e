import { type RecordList, recordType } from "exitframe";

export interface Tally extends RecordList {
  turns: number;
  pairs: number;
}
export const Tally = recordType<Tally>({ turns: true, pairs: true });
