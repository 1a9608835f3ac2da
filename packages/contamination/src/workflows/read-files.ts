import { fileURLToPath } from "node:url";
import type { Benchmark, ScenarioMeta, ScenarioSource, SetupContext } from "@evalkit/core";
import { scenarioMetaSchema } from "@evalkit/core/contracts/internal";
import {
  check,
  describeProblem,
  displayPath,
  hasColumns,
  type Item,
  problemsError,
  problemsOf,
} from "@evalkit/core/io/internal";
import {
  columnsOf,
  findFiles,
  isDocument,
  META_KEYS,
  parseScenario,
  readSource,
  relabeller,
} from "@evalkit/core/scenarios/internal";
import { groupBy, isRecord, listOf } from "@evalkit/core/util/internal";
import { type Subject, subjectOf } from "../subject.ts";

/** A scenario as its file has it. */
export interface Filed {
  readonly file: string;
  readonly fields: Readonly<Record<string, unknown>>;
  readonly subject: Subject;
  readonly benchmark: Benchmark | undefined;
}

/** The files that a source names. It may hold data sets and scenarios written in place too, which have none. */
export async function filesOf(source: ScenarioSource, context: SetupContext): Promise<string[]> {
  if (Array.isArray(source))
    return [...new Set((await Promise.all(source.map((one) => filesOf(one, context)))).flat())];
  if (source instanceof URL)
    return source.protocol === "file:" ? findFiles(fileURLToPath(source), context) : [];
  return typeof source === "string" ? findFiles(source, context) : [];
}

/** A table that has the columns which a benchmark renames is read under that benchmark's names. */
export async function itemsOf(
  file: string,
  known: readonly Benchmark[],
  context: SetupContext,
): Promise<Item[]> {
  const renamed = isDocument(file) ? [] : known.filter(({ columns }) => columns).map(columnsOf);
  const own = renamed.length > 0 ? renamed.find(await hasColumns(file)) : undefined;
  const fields = known.flatMap(({ task }) => [...(task.columns ?? []), ...(task.optionalColumns ?? [])]);
  const any = { required: ["id"], optional: ["text", ...META_KEYS, ...fields], dates: ["embargoUntil"] };
  return readSource(file, file, own ?? any, context);
}

/** The benchmark that makes use of most of its fields. A table of texts belongs to none of the built-in ones. */
function recognise(
  item: Item,
  known: readonly Benchmark[],
): { scenario: ScenarioMeta; benchmark: Benchmark; name: string | null } | undefined {
  const fits = known.flatMap((benchmark) => {
    const unused = new Set<string>();
    const parse = (one: Item) => parseScenario(one, benchmark, unused);
    const { labels, name } = benchmark;
    const scenario = labels ? relabeller(labels, columnsOf(benchmark), name)(item, parse) : parse(item);
    return Array.isArray(scenario) || unused.has("text") ? [] : { scenario, benchmark, unused: unused.size };
  });
  const [best] = fits.sort((a, b) => a.unused - b.unused);
  // A table of transcripts fits two benchmarks equally, and is named for neither.
  const names = new Set(
    fits.flatMap(({ unused, benchmark }) => (unused === best?.unused ? benchmark.plugin.name : [])),
  );
  return best && { ...best, name: names.size === 1 ? best.benchmark.plugin.name : null };
}

function readItem(item: Item, file: string, known: readonly Benchmark[]): Filed | string[] {
  const fields = Object.fromEntries(
    Object.entries(isRecord(item.value) ? item.value : {}).filter(([, value]) => value !== null),
  );
  const meta = check(scenarioMetaSchema, fields);
  if (!meta.success)
    return problemsOf(meta.error.issues).map((one) => describeProblem(item.place(one.path), one));
  const { scenario = { ...fields, ...meta.data }, benchmark, name = null } = recognise(item, known) ?? {};
  // Nothing says which of the config's benchmarks a file is for, so it is sensitive if any of them is.
  const sensitive = known.some((one) => one.sensitive);
  const subject = subjectOf(scenario, { name, plugin: name, sensitive, task: benchmark?.task });
  if (/[\p{L}\p{N}]/u.test(subject.text)) return { file, fields, subject, benchmark };
  return [`${item.place()}: "${subject.id}" has no text to check; fill in its "text", or remove it`];
}

/** Reads scenario files and tables of texts without being told their benchmark. One error lists all problems. */
export async function readFiles(
  files: readonly string[],
  known: readonly Benchmark[],
  context: SetupContext,
): Promise<Filed[]> {
  const read: Filed[] = [];
  const problems: string[] = [];
  const places = new Map<string, string>();
  for (const file of files) {
    for (const item of await itemsOf(file, known, context)) {
      const one = readItem(item, file, known);
      if (Array.isArray(one)) {
        problems.push(...one);
        continue;
      }
      const key = `${one.subject.benchmark}\0${one.subject.id}`;
      const first = places.get(key);
      if (first)
        problems.push(`${item.place(["id"])}: id: "${one.subject.id}" is also at ${first}; rename one`);
      places.set(key, first ?? item.place(["id"]));
      read.push(one);
    }
  }
  if (problems.length > 0) throw problemsError(problems);
  const unknown = new Set(
    read.flatMap(({ file, fields, benchmark }) => (benchmark || "text" in fields ? [] : displayPath(file))),
  );
  if (unknown.size > 0) {
    context.warn(
      `No known benchmark fits all of ${listOf(unknown)}, so every field but the gold answer is taken as its text.`,
    );
  }
  return read;
}

/** As a run would have them, with the variants that a plugin makes. Where that needs the config, as they are filed. */
export async function assembled(filed: readonly Filed[], context: SetupContext): Promise<Subject[]> {
  const groups: Subject[][] = [];
  for (const [benchmark, own] of groupBy(filed, (one) => one.benchmark)) {
    const subjects = own.map(({ subject }) => subject);
    const quiet = { ...context, warn() {}, placeOf: String };
    const all = await benchmark
      ?.assemble?.(
        subjects.map(({ scenario }) => scenario),
        quiet,
      )
      .catch(() => undefined);
    const plugin = subjects[0]?.plugin ?? null;
    const owner = {
      name: plugin,
      plugin,
      sensitive: subjects.some(({ sensitive }) => sensitive),
      task: benchmark?.task,
    };
    groups.push(all?.map((scenario) => subjectOf(scenario, owner)) ?? subjects);
  }
  return groups.flat();
}
