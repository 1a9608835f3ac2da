import { EvalkitError, messageOf } from "../util/errors.ts";

const MASK = "[secret]";
const SECRET_NAME = /key|token|secret|passw|credential/i;
const SHAPES = [
  /\b(?:sk-|AIza|hf_)[\w*-]{8,}/g,
  /(?<=\bBearer )(?=\S*\d)[\w.~+/=-]{8,}/g,
  /(?<=:\/\/)[^\s/]*:[^\s/]*(?=@)/g,
  /(?<=[?&][\w-]{0,20}(?:key|token|secret|password|sig|signature|code)=)[^\s&"']+/gi,
];

/** As it was given, and as a server may echo it. */
function spellings(secret: string): string[] {
  const parts = [secret.trim(), ...secret.split(/\s+/)].filter((part) => !/^(?:bearer|basic)$/i.test(part));
  return parts.flatMap((part) => [
    part,
    encodeURIComponent(part),
    JSON.stringify(part).slice(1, -1),
    part.replaceAll("/", "\\/"),
  ]);
}

/**
 * Servers echo keys in their errors, and errors go into the journal. This takes out `secrets`, the values of
 * environment variables that are named like one, and whatever has the shape of one.
 */
export function redact(text: string, secrets: readonly (string | undefined)[] = []): string {
  const fromEnvironment = Object.entries(process.env).flatMap(([name, value = ""]) =>
    SECRET_NAME.test(name) && value.length >= 12 ? value : [],
  );
  const known = [...secrets, ...fromEnvironment].flatMap((secret) => (secret ? spellings(secret) : []));
  const masked = known
    // A short word, such as a header's "true", would mask ordinary text.
    .filter((part) => part.length >= (/^[a-z]*$/i.test(part) ? 8 : 5))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, part) => rest.replaceAll(part, MASK), text);
  return SHAPES.reduce((rest, shape) => rest.replace(shape, MASK), masked);
}

/** Whatever a model threw, as an error that is fit for a file. */
export function redactedError(thrown: unknown, otherwise: EvalkitError["code"]): EvalkitError {
  const message = redact(messageOf(thrown));
  if (!EvalkitError.is(thrown)) return new EvalkitError(otherwise, message);
  const { code, hint, retryAfterMs, overload } = thrown;
  return new EvalkitError(code, message, { hint: hint && redact(hint), retryAfterMs, overload });
}
