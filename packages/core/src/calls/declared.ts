import type { Model } from "../contracts/model.ts";
import type { Provider } from "../contracts/provider.ts";

/** What the config alone says of a model, which is known without its key or its server. */
export type Declared = Pick<Provider, "id" | "settings" | "origin">;

// Registered, so that it survives a duplicate install.
const DECLARED = Symbol.for("evalkit.declared");

/** To be spread into a `ProviderSource`. The id must cover every option that changes a reply. */
export const declaring = (declared: Declared): object => ({ [DECLARED]: declared });

export const declaredOf = (model: Model): Declared | undefined => Reflect.get(model, DECLARED);
