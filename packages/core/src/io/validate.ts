import type { core, ZodType } from "zod";
import { describeError, type EvalkitError, inputError } from "../util/errors.ts";

export type Path = readonly PropertyKey[];

export interface Problem {
  readonly path: Path;
  readonly message: string;
}

const MAX_PROBLEMS_SHOWN = 20;
const ALL_PROBLEMS = Symbol.for("evalkit.problems");

function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return typeof value === "object" ? (Array.isArray(value) ? "a list" : "an object") : String(value);
}

/** Zod's wording, but with the fix. Only a label's value is repeated: other values may be secrets. */
const errorMessages: core.$ZodErrorMap = (issue) => {
  const choices = issue.code === "invalid_value" ? issue.values.join(", ") : undefined;
  if (issue.input === undefined || issue.input === null) {
    return choices ? `it is missing; add one of ${choices}` : "it is missing; add it";
  }
  return choices && `${describeValue(issue.input)} is not allowed; use one of ${choices}`;
};

export function check<Output>(schema: ZodType<Output>, value: unknown) {
  return schema.safeParse(value, { error: errorMessages });
}

export function problemsOf(issues: readonly core.$ZodIssue[]): Problem[] {
  return issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => ({
          path: [...issue.path, key],
          message: "there is no such key; check its spelling or remove it",
        }))
      : [{ path: issue.path, message: issue.message.replace(/^Invalid input: /, "") }],
  );
}

/** "place: facts[2].answer: what is wrong" */
export function describeProblem(place: string, { path, message }: Problem): string {
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return [place, field.replace(/^\./, ""), message].filter(Boolean).join(": ");
}

export function problemsError(lines: readonly string[]): EvalkitError {
  const more = lines.length > MAX_PROBLEMS_SHOWN ? [`… and ${lines.length - MAX_PROBLEMS_SHOWN} more.`] : [];
  const error = inputError([...lines.slice(0, MAX_PROBLEMS_SHOWN), ...more].join("\n"));
  return Object.defineProperty(error, ALL_PROBLEMS, { value: lines });
}

/** Every problem of an error with its fix, even those that its message had no room for. */
export function problemsIn(error: EvalkitError): readonly string[] {
  const all: unknown = Reflect.get(error, ALL_PROBLEMS);
  return Array.isArray(all) ? all : describeError(error).split("\n");
}

/** Parses `value`, or throws an input error that names `place` and each wrong field. */
export function validate<Output>(schema: ZodType<Output>, value: unknown, place: string): Output {
  const result = check(schema, value);
  if (result.success) return result.data;
  throw problemsError(problemsOf(result.error.issues).map((problem) => describeProblem(place, problem)));
}

/** Gives `read` the caller's `report`. Without one, all that it reports ends in one error. */
export async function collectProblems<Result>(
  report: ((problem: string) => void) | undefined,
  read: (report: (problem: string) => void) => Promise<Result>,
): Promise<Result> {
  const problems: string[] = [];
  const result = await read(report ?? ((problem) => problems.push(problem)));
  if (problems.length > 0) throw problemsError(problems);
  return result;
}
