import { z } from "zod";
import type { Benchmark } from "../contracts/benchmark.ts";
import type { Provider } from "../contracts/provider.ts";
import { EvalkitError } from "../util/errors.ts";

const headingsSchema = z.record(z.string(), z.string());

/** The map is stored with each reply, so a fault that is found in grading cannot be mended by grading again. */
export function checkHeadings(name: string, { settings }: Provider, { task }: Benchmark): void {
  const headings = headingsSchema.safeParse(settings?.headings).data;
  try {
    if (headings) task.checkHeadings?.(headings);
  } catch (error) {
    if (!EvalkitError.is(error)) throw error;
    throw new EvalkitError(error.code, `models.${name}: ${error.message}`, { hint: error.hint });
  }
}
