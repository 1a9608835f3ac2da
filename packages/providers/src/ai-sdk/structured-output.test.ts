import { expect, it } from "vitest";
import { completion } from "../../../../tests/support/server.ts";
import { openVendor } from "../../../../tests/support/vendors.ts";

const schema = { type: "object", properties: {} };

/** Asks three times, and gives whether each request held the schema. */
async function schemasSent(fails, status) {
  const { ask, calls } = await openVendor("openaiCompatible", (call, count) =>
    fails(call, count) ? { status, body: "Something went wrong" } : { body: completion("{}") },
  );
  for (let i = 0; i < 3; i++) expect((await ask({ schema })).text).toBe("{}");
  return calls.map(({ body }) => "response_format" in body);
}

it.each([500, 404])("does without the schema where it always meets an unexplained %s", async (status) => {
  expect(await schemasSent(({ body }) => body.response_format, status)).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});

it("keeps the schema after one unexplained error", async () => {
  expect(await schemasSent((_, count) => count === 1, 500)).toEqual([true, false, true, true]);
});
