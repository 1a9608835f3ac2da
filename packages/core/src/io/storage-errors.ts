import { EvalkitError, messageOf } from "../util/errors.ts";
import { displayPath } from "./text-file.ts";

/** Runs a write, and turns its failure into an error that names the file and says what to do. */
export function withStorageErrors<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (EvalkitError.is(error)) throw error;
    throw new EvalkitError("storage", `Cannot write ${displayPath(path)} (${messageOf(error)}).`, {
      hint: "Check the free space and the permissions there.",
    });
  }
}
