import { jsonObjects } from "../answers/json-objects.ts";
import type { Json, JsonObject } from "../contracts/context.ts";
import { isRecord } from "../util/hash.ts";

export const MASK = "[secret]";

/** A setting whose name ends in one of these always holds a secret. */
const SECRET_ENDING =
  /(?:secret|password|passwd|passphrase|credential|authorization|cookie|(?:api|access|private|secret)key(?:id)?|(?:api|access|auth)token)s?$/;
const SECRET_LAST_WORDS = ["auth", "authentication", "bearer", "jwt", "pass", "pwd"];

/** A name that ends in `key` or `token` holds a secret, unless one of these words comes just before that. */
const ORDINARY_KINDS: Readonly<Record<string, RegExp>> = {
  key: /^(?:cache|idempotency|partition|sort|routing|model|deployment|prompt|input|output|response|content|text|json)$/,
  token: /^(?:stop|start|end|bos|eos|eot|pad|unk|sep|cls|mask|special|think|thinking|image|max|min|per)$/,
};

/** Values that choose how to sign in, or are a tokenizer's marker such as `</s>`. */
const ORDINARY_VALUE = /^(?:|none|auto|include|omit|same-origin|basic|bearer|true|false|<.*>|\[[A-Z/]+\])$/;

/** In a URL's query, these names hold a secret too. */
const SECRET_PARAMETER = /^(?:code|sig|(?:[\w-]*[-_])?signature)$/i;

/** Keys that can be recognised in any text, whatever the name of their setting. */
const KEYS_IN_SETTINGS = [
  /(?<![\w/.-])sk-[\w-]{0,40}[A-Za-z0-9]{12}[\w-]*/g,
  /(?<![\w/.-])(?:AIza[\w-]{30,}|hf_[A-Za-z0-9]{30,})/g,
  /(?<=\bBearer )(?=\S*\d)[\w.~+/=-]{8,}/g,
  // The user and the password of a URL.
  /(?<=:\/\/)[^\s/?#"]+(?=@)/g,
  // A random token in a URL's path. A commit's hash has no capitals, so it stays.
  /(?<=:\/\/\S{1,200}\/)(?=[a-zA-Z]*\d)(?=[a-z\d]*[A-Z])(?=[A-Z\d]*[a-z])[A-Za-z\d]{24,}/g,
];
const NAME_AND_VALUE = /(?<![\w-])([\w-]+)=([^\s&#"',;)]+)/g;

/** A name such as `workflowKey` may hold a secret or a choice. These words before `key` or `token` mean a secret. */
const SIGN_IN_WORD =
  /^(?:|x|account|admin|app|bearer|client|functions?|gateway|id|licen[cs]e|master|refresh|security|service|session|subscription|user)$/;

/** A few short words, such as `strict` or `triage-v2`. */
const CHOICE = /^(?!.*(?:key|token|secret|pass))[a-z]{1,12}(?:[-_.][a-z]{1,12})?(?:[-_.]v?\d{1,2})?$/;

/** Masking a choice would make two different models or judges look the same, so a `value` that reads as one stays. */
function isSecretName(name: string, value?: Json): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .split(/[-_.]/);
  const [last = "", previous = ""] = words.toReversed();
  if (SECRET_ENDING.test(words.join("")) || SECRET_LAST_WORDS.includes(last)) return true;
  if (!Object.hasOwn(ORDINARY_KINDS, last) || ORDINARY_KINDS[last]?.test(previous)) return false;
  return SIGN_IN_WORD.test(previous) || typeof value !== "string" || !CHOICE.test(value);
}

/** Whether a text is too unusual to be a word or a model's name, so that it can be masked wherever it appears. */
export const looksRandom = (text: string) => text.length >= 12 && /\d/.test(text) && !text.startsWith("/");

/** Returns masked copies of texts and settings, and collects the secrets that it took out of them. */
export class SecretMasker {
  readonly found = new Set<string>();
  readonly #fromEnvironment = Object.entries(process.env).flatMap(([name, value = ""]) =>
    isSecretName(name) && looksRandom(value) ? value : [],
  );

  /** Masks a text such as an id, which may hold settings as JSON. A text without a secret is returned unchanged. */
  maskText(text: string): string {
    let masked = "";
    let position = 0;
    for (const { start, end, value } of jsonObjects(text)) {
      const json = JSON.stringify(this.maskSettings(value as JsonObject));
      masked += this.#maskPlainText(text.slice(position, start));
      masked += json === JSON.stringify(value) ? text.slice(start, end) : json;
      position = end;
    }
    return masked + this.#maskPlainText(text.slice(position));
  }

  maskSettings(settings: JsonObject, isSecret = false): JsonObject {
    // In `{ key: "ward", value: "icu" }`, a filter or a header, `key` gives the name of the value.
    const label = "value" in settings ? (settings.key ?? settings.name) : undefined;
    const holdsSecret = (name: string) =>
      typeof label === "string" && ["key", "value"].includes(name)
        ? name === "value" && isSecretName(label)
        : isSecretName(name, settings[name]);
    return Object.fromEntries(
      Object.entries(settings).map(([name, value]) => [
        name,
        // The keys of `headings` are a clinical note's own words, and "Authorization" may be one of them.
        name === "headings" ? value : this.#maskValue(value, isSecret || holdsSecret(name)),
      ]),
    );
  }

  #maskValue(value: Json | undefined, isSecret: boolean): Json | undefined {
    if (typeof value === "string")
      return isSecret && !ORDINARY_VALUE.test(value) ? this.#hide(value) : this.maskText(value);
    if (!Array.isArray(value)) return isRecord(value) ? this.maskSettings(value, isSecret) : value;
    return value.map((item) => {
      // Headers may be given as a list of pairs, as in `[["authorization", "…"]]`.
      const isSecretPair = Array.isArray(item) && item.length === 2 && isSecretName(String(item[0]));
      return (
        (isSecretPair ? [item[0], this.#maskValue(item[1], true)] : this.#maskValue(item, isSecret)) ?? null
      );
    });
  }

  #maskPlainText(text: string): string {
    const known = [...this.#fromEnvironment, ...this.found].filter(({ length }) => length >= 8);
    const masked = [...known.sort((a, b) => b.length - a.length), ...KEYS_IN_SETTINGS].reduce<string>(
      (rest, secret) => rest.replaceAll(secret, (match) => this.#hide(match)),
      text,
    );
    return masked.replace(NAME_AND_VALUE, (whole, name: string, value: string, at: number) => {
      const isInQuery = /[?&]/.test(masked[at - 1] ?? "");
      const isSecret = isInQuery
        ? isSecretName(name, value) || SECRET_PARAMETER.test(name)
        : isSecretName(name, value) && name !== "key";
      return isSecret && !ORDINARY_VALUE.test(value) ? `${name}=${this.#hide(value)}` : whole;
    });
  }

  #hide(secret: string): string {
    if (!secret.endsWith(MASK)) this.found.add(secret.replace(/^(?:bearer|basic) /i, ""));
    return MASK;
  }
}
