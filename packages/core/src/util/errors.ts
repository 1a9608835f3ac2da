const MARK = Symbol.for("evalkit.error");

/**
 * - `input`: a config, file or argument is wrong.
 * - `setup`: a model or data set cannot be used until someone acts. In a run it stops that model.
 * - `unreachable`: nothing answers at a model's address. Retried, then it stops that model.
 * - `transient`: a call failed and is worth retrying.
 * - `rejected`: this one request can never succeed, so it is not retried.
 * - `declined`: the judge cannot answer this kind of question.
 * - `storage`: a run folder or cache cannot be written.
 */
export type ErrorCode = "input" | "setup" | "unreachable" | "transient" | "rejected" | "declined" | "storage";

export class EvalkitError extends Error {
  override readonly name = "EvalkitError";
  readonly code: ErrorCode;
  /** What to do about it. */
  readonly hint: string | undefined;
  /** How long the server asked us to wait before a retry. */
  readonly retryAfterMs: number | undefined;
  /** How the server showed that it has more calls than it can take. Fewer are then sent at once. */
  readonly overload?: "refusal" | "timeout";
  /** For a `setup` error that one request alone may have caused. The model stops only if a test request meets it too. */
  readonly unconfirmed?: boolean;

  constructor(
    code: ErrorCode,
    message: string,
    details: {
      hint?: string;
      retryAfterMs?: number;
      overload?: EvalkitError["overload"];
      unconfirmed?: boolean;
    } = {},
  ) {
    super(message);
    this.code = code;
    this.hint = details.hint;
    this.retryAfterMs = details.retryAfterMs;
    this.overload = details.overload;
    this.unconfirmed = details.unconfirmed;
    Object.defineProperty(this, MARK, { value: true });
  }

  /** Unlike `instanceof`, this also works for an error from another installed copy of evalkit. */
  static is(error: unknown, ...codes: readonly ErrorCode[]): error is EvalkitError {
    if (typeof error !== "object" || error === null || !(MARK in error)) return false;
    return codes.length === 0 || codes.some((code) => "code" in error && error.code === code);
  }
}

export function inputError(message: string, hint?: string): EvalkitError {
  return new EvalkitError("input", message, { hint });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's message with its fix, on one line. */
export function describeError(error: unknown): string {
  return EvalkitError.is(error) && error.hint ? `${error.message} ${error.hint}` : messageOf(error);
}

/** The first system code (such as `ENOENT`) in an error's chain of causes. */
export function systemCode(error: unknown): string | undefined {
  for (let at = error, depth = 0; typeof at === "object" && at !== null && depth < 8; depth++) {
    if ("code" in at && typeof at.code === "string") return at.code;
    at = "cause" in at ? at.cause : undefined;
  }
  return undefined;
}

/** Refuses a file that a later evalkit wrote. The message starts with `subject`, such as "runs/a has run format". */
export function refuseLaterFormat(subject: string, format: unknown, latest: number): void {
  if (typeof format === "number" && format > latest)
    throw inputError(`${subject} ${format}, and this evalkit reads up to ${latest}.`, "Update evalkit.");
}
