import { join } from "node:path";
import { readRows } from "evalkit";
import { z } from "zod";

const SPLITS = ["train", "valid", "clinicalnlp_taskB_test1", "clinicalnlp_taskC_test2", "clef_taskC_test3"];

/** ACI-Bench's 207 notes, as clinical text that is unrelated to MedQA. `data` holds aci-bench/ as published. */
export async function aciNotes(data: string): Promise<string[]> {
  const read = (split: string) =>
    readRows(join(data, "aci-bench", `${split}.csv`), { required: ["note"] }, z.object({ note: z.string() }));
  return (await Promise.all(SPLITS.map(read))).flat().map(({ note }) => note);
}
