import type { Finding, ScenarioMeta } from "@evalkit/core";
import { type CallRecord, currentSet, type GradeRecord } from "@evalkit/core/run-folder/internal";
import { META_KEYS } from "@evalkit/core/scenarios/internal";
import { isRecord } from "@evalkit/core/util/internal";
import { LEFT_OUT } from "../disclosure.ts";
import type { Piece } from "../page-data.ts";
import type { Report } from "../report.ts";
import { counted, labelledBy, spelledOut } from "../wording.ts";

/** Keeps both ends, since an answer is often at the last. */
export function clipped(text: string, most = 40_000): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most / 2)} [… ${counted(text.length - most, "character")} left out …] ${text.slice(-most / 2)}`;
}

function inPlain(value: unknown): string {
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (value === null || value === undefined) return "n/a";
  if (Array.isArray(value)) return value.map(inPlain).join(value.some(isRecord) ? "\n" : ", ") || "none";
  return isRecord(value) ? fieldsOf(value).join("; ") : String(value);
}

const fieldsOf = (record: object) =>
  Object.entries(record).flatMap(([name, field]) =>
    field === undefined ? [] : `${spelledOut(name)}: ${inPlain(field)}`,
  );

/** What a plugin says, or else what can be said without it. */
function orElse<Value>(own: () => Value | undefined, fallback: () => Value): Value {
  try {
    return own() ?? fallback();
  } catch {
    return fallback();
  }
}

export function goldOf({ plugins }: Report, benchmark: string, scenario: ScenarioMeta): string[] {
  const lines = orElse(
    () => {
      const own = plugins.get(benchmark)?.figures?.gold?.(scenario);
      const why = "rationale" in scenario && scenario.rationale ? [`Why: ${scenario.rationale}`] : [];
      return own && [...own, ...why].map(String);
    },
    () =>
      fieldsOf(Object.fromEntries(Object.entries(scenario).filter(([name]) => !META_KEYS.includes(name)))),
  );
  return lines.map((line) => clipped(line));
}

/** Nothing, for a case whose text is withheld. */
export function findingsOf(report: Report, grade: GradeRecord): Finding[] {
  const { scenario } = report.caseOf(grade);
  if (!scenario) return [];
  if ("error" in grade)
    return [
      { text: report.withheld.size > 0 ? `The error is ${LEFT_OUT.slice(1, -1)}.` : clipped(grade.error) },
    ];
  const { observation } = grade;
  return orElse(
    () =>
      report.plugins
        .get(grade.benchmark)
        ?.figures?.findings?.(observation, scenario)
        .map(({ text, quotation, verdict }) => ({
          text: clipped(text),
          quotation: quotation && clipped(quotation),
          verdict,
        })),
    (): Finding[] =>
      (isRecord(observation) ? fieldsOf(observation) : [inPlain(observation)]).map((text) => ({
        text: clipped(text),
      })),
  );
}

export function gradePieces(report: Report, grade: GradeRecord, scenario: ScenarioMeta): Piece[] {
  return [
    {
      kind: "case",
      title: scenario.title && clipped(scenario.title, 300),
      gold: goldOf(report, grade.benchmark, scenario),
      labels: `The gold answer is ${labelledBy(scenario.provenance?.labelledBy)}.`,
    },
    {
      kind: "grade",
      findings: findingsOf(report, grade),
      by:
        "judged" in grade
          ? `Judged by “${report.results.judge}”${currentSet(report.manifest)?.approximate ? ", which only applies rules and can be wrong" : ""}.`
          : "",
    },
  ];
}

/** What a helper model said is in the next message to the evaluated one. */
export function turnPieces({ sent, reply, helper }: CallRecord): Piece[] {
  if (helper) return [];
  const turn = (role: "system" | "user" | "reasoning" | "assistant", text: string) =>
    ({ kind: "turn", role, text: clipped(text) }) as const;
  return [
    ...sent.map(({ role, content }) => turn(role, content)),
    ...(reply.reasoning ? [turn("reasoning", reply.reasoning)] : []),
    { ...turn("assistant", reply.text), cutOff: reply.finishReason === "length" || undefined },
  ];
}
