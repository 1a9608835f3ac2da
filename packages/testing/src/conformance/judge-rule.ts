import type { Judge, Question } from "@evalkit/core";
import { jsonSchemaOf } from "@evalkit/core/grading/internal";
import { groupBy, isRecord } from "@evalkit/core/util/internal";
import { figureOf, formatValue } from "./figures.ts";
import type { Rule } from "./rule.ts";
import { describeTrial, grade, type Trial } from "./trial.ts";

/**
 * Builds a value that fits a JSON Schema, taking the first choice everywhere if `end` is 0, and the last if
 * it is -1.
 */
function exampleValue(schema: unknown, end: 0 | -1): unknown {
  if (!isRecord(schema)) return null;
  const { type, properties, minimum = 0, maximum = 1, minItems = 0, minLength = 1 } = schema;
  const branches = schema.anyOf ?? schema.oneOf;
  if ("const" in schema) return schema.const;
  if (Array.isArray(schema.enum)) return schema.enum.at(end);
  if (Array.isArray(branches)) return exampleValue(branches[0], end);
  if (isRecord(properties))
    return Object.fromEntries(
      Object.entries(properties).map(([key, field]) => [key, exampleValue(field, end)]),
    );
  if (type === "array")
    return Array.from({ length: Math.max(Number(minItems), -end) }, () => exampleValue(schema.items, end));
  if (type === "number" || type === "integer") return end === 0 ? minimum : maximum;
  if (type === "string") return "x".repeat(Number(minLength));
  return type === "boolean" ? end === 0 : null;
}

/** Stands in for an LLM judge on the questions that have no rule. */
const extremeJudge = (end: 0 | -1): Judge => ({
  id: "extreme",
  ask: async <Verdict>(question: Question<Verdict>) =>
    question.offline ? question.offline({}) : (exampleValue(jsonSchemaOf(question.schema), end) as Verdict),
});

const wasDeclined = ({ questions }: Trial) => questions.some(({ offline }) => !offline);

export const declined: Rule = {
  name: "declined",
  fix: "Leave a figure null where the judge declines, and for an unusable reply where `canJudge` is false.",
  async *violations({ benchmark, trials }) {
    const { metrics } = benchmark;
    for (const same of groupBy(trials, ({ scenario }) => scenario.id).values()) {
      const trial = same.find(wasDeclined);
      if (!trial) continue;
      const [first, last] = await Promise.all(
        ([0, -1] as const).map((end) => grade(benchmark, trial, extremeJudge(end)).catch(() => undefined)),
      );
      // If the schema rejected the example verdicts, rely on the metric's own `judged` flag.
      const dependOnVerdict = metrics.filter((metric) =>
        first && last
          ? figureOf(metric, first) !== figureOf(metric, last)
          : metric.judged && figureOf(metric, trial) === null,
      );
      if (!(first && last) && metrics.every((metric) => figureOf(metric, trial) !== null))
        yield `${describeTrial(trial)}: the judge declined a question, but every metric has a figure`;
      for (const one of same) {
        for (const metric of dependOnVerdict) {
          const figure = figureOf(metric, one);
          if (figure !== null)
            yield `${describeTrial(one)}: ${metric.name} depends on a verdict, but is ${formatValue(figure)} without one`;
        }
      }
    }
  },
};
