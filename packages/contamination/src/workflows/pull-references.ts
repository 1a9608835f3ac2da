import type { SetupContext } from "@evalkit/core";
import { plural } from "@evalkit/core/util/internal";
import { PUBLISHED } from "../references/published.ts";
import { openReferences } from "../references/reference.ts";

/** The references that have names, for `evalkit data pull`. */
export const publishedReferences = () =>
  [...PUBLISHED.keys()].map((name) => ({
    name,
    async pull(context: SetupContext) {
      let count = 0;
      for (const { documents } of await openReferences([name], context)) {
        for await (const _document of documents("", context)) count++;
      }
      return plural(count, "document");
    },
  }));
