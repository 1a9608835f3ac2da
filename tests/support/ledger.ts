// A project with a contamination ledger, for the tests that check, run and review in turn.
import { writeFileSync } from "node:fs";
import { evaluate } from "@evalkit/api";
import { checkContamination } from "@evalkit/api/internal";
import { triage } from "@evalkit/plugin-triage";
import { oracle } from "./cases.ts";
import { asJsonLines, inProject, leakable, prose } from "./leaks.ts";

export const range = (count) => Array.from({ length: count }, (_, number) => leakable(number));
const models = { good: oracle, urgent: () => "Triage level: urgent" };
export const save = (cases) => writeFileSync("cases.jsonl", asJsonLines(cases));

export function project(cases, leaked, files = {}) {
  inProject({
    "web.jsonl": asJsonLines(leaked.map((id) => ({ text: prose(id) }))),
    "other.txt": "Nothing.",
    ...files,
  });
  save(cases);
}
export const push = (options = {}) =>
  checkContamination(["cases.jsonl"], { references: ["web.jsonl"], push: true, ...options });
export const run = (config = {}, options = {}) =>
  evaluate(
    { models, benchmarks: [triage({ scenarios: "cases.jsonl" })], repeats: 2, resamples: 200, ...config },
    options,
  );
export const outOf = ({ contamination }) => contamination.excluded.map(({ id, reason }) => `${id} ${reason}`);
