import { isRecord } from "@evalkit/core/util/internal";

type Options = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** A copy that adds the path of each field to `read` when the field is read. */
function watch(fields: Readonly<Record<string, unknown>>, path: string, read: Set<string>): object {
  const copy = {};
  for (const [name, value] of Object.entries(fields)) {
    let held = isRecord(value) ? watch(value, `${path}.${name}`, read) : value;
    Object.defineProperty(copy, name, {
      enumerable: true,
      configurable: true,
      get() {
        read.add(`${path}.${name}`);
        return held;
      },
      set(changed) {
        held = changed;
      },
    });
  }
  return copy;
}

function unread(fields: Readonly<Record<string, unknown>>, path: string, read: Set<string>): string[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const own = `${path}.${name}`;
    if (!read.has(own)) return own;
    return isRecord(value) ? unread(value, own, read) : [];
  });
}

/**
 * A vendor's package silently drops an option that is misspelt or stands under another vendor's name. It never reads
 * such an option, so pass it `watched` and ask `warnings` after the call. `given` holds the user's own options.
 */
export function watchOptions(sent: Options | undefined, given: Options = {}) {
  // Paths leave out the vendor's name, since one option may be sent under two.
  const read = new Set<string>();
  const vendors = Object.entries(sent ?? {}).map(([vendor, fields]) => [vendor, watch(fields, "", read)]);
  return {
    watched: sent && (Object.fromEntries(vendors) as Options),
    warnings: () =>
      Object.entries(given).flatMap(([vendor, fields]) =>
        unread(fields, "", read).map(
          (path) =>
            `providerOptions.${vendor}${path} was not sent. Check its name, and the vendor's name before it.`,
        ),
      ),
  };
}
