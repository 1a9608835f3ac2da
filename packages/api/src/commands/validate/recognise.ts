import type { Benchmark } from "@evalkit/core";
import {
  type ColumnNames,
  type Columns,
  displayPath,
  headerTester,
  readDocuments,
} from "@evalkit/core/io/internal";
import { columnsOf, fieldsOf, isDocument } from "@evalkit/core/scenarios/internal";
import { SCORE_COLUMNS } from "@evalkit/core/scores/internal";
import { inputError, isRecord } from "@evalkit/core/util/internal";
import { LABEL_COLUMNS } from "@evalkit/judges/internal";
import { OUTPUT_COLUMNS } from "@evalkit/providers/internal";

export type FileKind = Benchmark | "outputs" | "scores" | "labels";

const unrecognised = (file: string, why: string) =>
  inputError(
    `${displayPath(file)}: ${why}.`,
    "Name its benchmark with --benchmark, and its headings with --columns. To check a file that an option names, such as a rubric, check the config.",
  );

/** Chooses the benchmark that has the most of the file's fields. In a tie, one that is named in the path wins. */
async function kindOfDocuments(file: string, benchmarks: readonly Benchmark[]): Promise<FileKind[]> {
  const keys = (await readDocuments(file)).flatMap(({ value }) =>
    isRecord(value) ? Object.keys(value) : [],
  );
  const rated = benchmarks.map((benchmark) => {
    const fields = fieldsOf(benchmark);
    const shared = keys.filter((key) => fields.has(key)).length;
    return { benchmark, fit: shared && shared + (file.includes(benchmark.name) ? 0.5 : 0) };
  });
  const [best] = rated.sort((a, b) => b.fit - a.fit);
  if (best?.fit) return [best.benchmark];
  throw unrecognised(file, "it has the fields of no benchmark");
}

/** Detects what a file holds. A table can be of two kinds, unless one kind's columns are a subset of the other's. */
export async function detectFileKinds(
  file: string,
  benchmarks: readonly Benchmark[],
  names?: ColumnNames,
): Promise<FileKind[]> {
  if (isDocument(file)) return kindOfDocuments(file, benchmarks);
  const has = await headerTester(file);
  const kinds: [FileKind, Columns][] = [
    ...benchmarks.map((benchmark): [FileKind, Columns] => [benchmark, columnsOf(benchmark)]),
    ["outputs", { ...OUTPUT_COLUMNS, names }],
    ["scores", { ...SCORE_COLUMNS, names }],
    ["labels", { ...LABEL_COLUMNS, names }],
  ];
  const fitting = kinds.filter(([, columns]) => has(columns));
  const isPartOf = ({ required }: Columns, other: Columns) =>
    required.length < other.required.length && required.every((name) => other.required.includes(name));
  const widest = fitting.filter(([, columns]) => !fitting.some(([, other]) => isPartOf(columns, other)));
  if (widest.length > 0) return widest.map(([kind]) => kind);
  throw unrecognised(file, "its columns are not those of scenarios, outputs, scores or labels");
}
