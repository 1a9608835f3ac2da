// Signing in with a function that the user passes. evalkit never looks for cloud credentials itself.
import { EvalkitError, type Provider } from "@evalkit/core";
import { redact } from "@evalkit/core/calls/internal";
import { callable } from "@evalkit/core/io/internal";
import { inputError, messageOf } from "@evalkit/core/util/internal";
import { z } from "zod";
import { replyWithoutKeys } from "../http.ts";

/** The type allows no token because Google's `getAccessToken` does, but a call that gives none is an error. */
export type TokenProvider = () => string | null | undefined | PromiseLike<string | null | undefined>;

interface AwsCredentials {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}
export type AwsCredentialProvider = () => AwsCredentials | PromiseLike<AwsCredentials>;

export interface SignInOptions {
  readonly apiKey?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly tokenProvider?: TokenProvider;
  readonly credentialProvider?: AwsCredentialProvider;
}
type OptionName = "tokenProvider" | "credentialProvider";

export const tokenProviderField = callable as z.ZodType<TokenProvider, TokenProvider>;
export const credentialProviderField = callable as z.ZodType<AwsCredentialProvider, AwsCredentialProvider>;

/** Text that a header can hold. It is trimmed, since the output of a command ends in a line break. */
const secretText = z
  .string()
  .trim()
  .regex(/^[!-~]+$/);
const tokenSchema = z
  .string()
  .transform((token) => token.replace(/^\s*Bearer /i, ""))
  .pipe(secretText);
const awsSchema = z.object({
  accessKeyId: secretText,
  secretAccessKey: secretText,
  sessionToken: z.preprocess((token) => token || undefined, secretText.optional()),
});
const EXPECTED: Record<OptionName, string> = {
  tokenProvider: "It must return the token alone, as a string.",
  credentialProvider:
    "It must return { accessKeyId, secretAccessKey, sessionToken }, of which the last is optional.",
};

const FIRST_ANSWER_SECONDS = 300;
/** A replaced secret is still masked for this many calls. To mask every one that there ever was would slow a long run. */
const CALLS_TO_REMEMBER = 32;

/** Calls the user's function before each request, and remembers what it gave, in order to send it and to mask it. */
export class SignIn {
  token = "";
  awsCredentials: AwsCredentials = { accessKeyId: "", secretAccessKey: "" };
  readonly #option: OptionName;
  readonly #getCredentials: () => unknown;
  /** Each secret, with the number of the last call that was given it. */
  readonly #secrets = new Map<string, number>();
  readonly #callsInProgress = new Set<number>();
  #calls = 0;

  constructor(option: OptionName, getCredentials: () => unknown) {
    this.#option = option;
    // Called as a method, the user's function would get this object as `this`.
    this.#getCredentials = () => getCredentials();
  }

  get secrets(): string[] {
    return [...this.#secrets.keys()];
  }

  /** Signs in once, so that a function that does not work stops the run before any model is called. */
  async check(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    let cleanUp = () => {};
    await new Promise((resolve, reject) => {
      const onAbort = () => reject(signal.reason);
      const onTimeout = () => reject(this.#failure("setup", `no answer within ${FIRST_ANSWER_SECONDS} s`));
      const timer = setTimeout(onTimeout, FIRST_ANSWER_SECONDS * 1000);
      signal.addEventListener("abort", onAbort);
      cleanUp = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", onAbort);
      };
      this.#ask("setup")
        .then((given) => this.#keep(given))
        .then(resolve, reject);
    }).finally(cleanUp);
  }

  /** Adds the bearer token to each request. AWS credentials are not sent as they are: the SDK signs with them. */
  authorize(send: typeof fetch): typeof fetch {
    if (this.#option === "credentialProvider") return send;
    return (url, init) => {
      const headers = new Headers(init?.headers);
      headers.set("authorization", `Bearer ${this.token}`);
      return send(url, { ...init, headers: Object.fromEntries(headers) });
    };
  }

  beforeEachCall(provider: Provider): Provider {
    return {
      ...provider,
      generate: async (request, signal) => {
        // A sign-in service may fail for a moment. With this code the call is retried, and only then is the model stopped.
        const call = this.#keep(await this.#ask("unreachable"));
        this.#callsInProgress.add(call);
        try {
          return replyWithoutKeys(await provider.generate(request, signal), this.secrets);
        } finally {
          this.#callsInProgress.delete(call);
        }
      },
    };
  }

  async #ask(code: EvalkitError["code"]): Promise<string | AwsCredentials> {
    let given: unknown;
    try {
      given = await this.#getCredentials();
    } catch (error) {
      throw this.#failure(code, redact(messageOf(error), this.secrets));
    }
    const { data } = (this.#option === "tokenProvider" ? tokenSchema : awsSchema).safeParse(given);
    if (data) return data;
    // What it gave is not shown, since that may hold a secret.
    throw new EvalkitError(code, `\`${this.#option}\` gave nothing that evalkit can sign in with.`, {
      hint: EXPECTED[this.#option],
    });
  }

  /** Uses these credentials from now on, and returns the number of the call that they are for. */
  #keep(given: string | AwsCredentials): number {
    const call = ++this.#calls;
    if (typeof given === "string") this.token = given;
    else this.awsCredentials = given;
    for (const secret of typeof given === "string" ? [given] : Object.values(given))
      if (secret) this.#secrets.set(secret, call);
    const [oldestCall = call] = this.#callsInProgress;
    for (const [secret, lastCall] of this.#secrets)
      if (lastCall < oldestCall - CALLS_TO_REMEMBER) this.#secrets.delete(secret);
    return call;
  }

  #failure(code: EvalkitError["code"], reason: string): EvalkitError {
    return new EvalkitError(
      code,
      `\`${this.#option}\` failed: ${reason.replace(/\s+/g, " ").trim().replace(/\.$/, "")}.`,
      {
        hint: "Sign in to the cloud account again, or correct that function.",
      },
    );
  }
}

export function createSignIn({ tokenProvider, credentialProvider }: SignInOptions): SignIn | undefined {
  if (tokenProvider) return new SignIn("tokenProvider", tokenProvider);
  return credentialProvider && new SignIn("credentialProvider", credentialProvider);
}

export function checkOneWayToSignIn(
  { apiKey, headers = {}, tokenProvider, credentialProvider }: SignInOptions,
  place: string,
): void {
  if (!tokenProvider && !credentialProvider) return;
  const hasHeader = Object.keys(headers).some((name) => name.toLowerCase() === "authorization");
  if (!hasHeader && !apiKey?.trim()) return;
  throw inputError(
    `${place}: it has both \`${tokenProvider ? "tokenProvider" : "credentialProvider"}\` and ${hasHeader ? "an Authorization header" : "`apiKey`"}.`,
    "Remove one of them.",
  );
}
