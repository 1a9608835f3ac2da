import { expect, it } from "vitest";
import { completion } from "../../../tests/support/server.ts";
import { openVendor, VENDORS } from "../../../tests/support/vendors.ts";

const KEY = "zq9m41x7p2w8k5r3t6v0";

it.each(["openaiCompatible", "ollama", "httpEndpoint"])(
  "%s masks a header's bearer token in a reply",
  async (name) => {
    const body = VENDORS[name].answer(`You sent ${KEY}.`);
    const { ask } = await openVendor(name, () => ({ body }), { headers: { Authorization: `Bearer ${KEY}` } });
    expect((await ask()).text).toBe("You sent [secret].");
  },
);

it("masks a key in a reply's reasoning", async () => {
  const body = completion("Go");
  body.choices[0].message.reasoning_content = `The key is ${KEY}.`;
  const { ask } = await openVendor("openaiCompatible", () => ({ body }), { apiKey: KEY });
  expect((await ask()).reasoning).toBe("The key is [secret].");
});
