import type { Model } from "../contracts/model.ts";
import type { Provider } from "../contracts/provider.ts";
import { withoutSecrets } from "./secrets.ts";

/** What the config alone says about a model. It is known without the model's key or its server. */
export type Declared = Pick<Provider, "id" | "settings" | "origin">;

// A registered symbol is the same in two installed copies of evalkit.
const DECLARED = Symbol.for("evalkit.declared");

/** Spread the result into a `ProviderSource`. The id must include every option that can change a reply. */
export const declaring = (declared: Declared): object => ({ [DECLARED]: declared });

export function declaredOf(model: Model): Declared | undefined {
  const declared: Declared | undefined = Reflect.get(model, DECLARED);
  return declared && withoutSecrets(declared);
}
