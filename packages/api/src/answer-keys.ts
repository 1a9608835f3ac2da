import type { Benchmark, Entry } from "@evalkit/core";
import { groupBy, listOf } from "@evalkit/core/util/internal";

/** A warning if these entries were graded against more than one answer key in any scenario. */
export function mixedKeys(name: string, plugin: Benchmark | undefined, entries: Iterable<Entry>): string[] {
  const task = plugin?.task;
  if (!task?.answerKey) return [];
  const trials = [...entries].flatMap((entry) => entry.trials);
  const mixed = [...groupBy(trials, ({ scenario }) => scenario)].flatMap(([id, own]) =>
    new Set(own.flatMap(({ observation }) => task.answerKey?.(observation) ?? [])).size > 1 ? id : [],
  );
  if (mixed.length === 0) return [];
  return [
    `${name}: the judge made more than one answer key for ${listOf(mixed, 3)}, so not all answers met the same. Write the keys into the scenarios, or grade the models in one run with \`evalkit rescore\`.`,
  ];
}
