import { expect, it } from "vitest";
import { request } from "../../../tests/support/cases.ts";
import { completion } from "../../../tests/support/server.ts";
import { openVendor } from "../../../tests/support/vendors.ts";

it.each([
  [{ prompt_tokens: 4096 }, [expect.stringContaining("may have cut the prompt")]],
  [{ prompt_tokens: 6000 }, undefined],
  [{ prompt_tokens: 900, prompt_tokens_details: { cached_tokens: 6100 } }, undefined],
  [{ prompt_tokens: 0 }, undefined],
])("warns of a cut prompt only if 6,000 words cannot be %j", async (usage, warnings) => {
  const body = { ...completion("Go"), usage: { completion_tokens: 1, ...usage } };
  const { ask } = await openVendor("openaiCompatible", () => ({ body }));
  expect((await ask(request("chest pain - ".repeat(3000)))).warnings).toEqual(warnings);
});
