import { expect, it } from "vitest";
import { z } from "zod";
import { editsFor } from "./edit-verdict.ts";

function edits(schema, verdict, of, choice, key = "key") {
  const decision = { key, question: "?", choices: [true, false], of };
  return editsFor({ prompt: "?", schema }, [decision], verdict, decision, choice);
}

it("writes a choice into a nested field, and leaves the given verdict as it was", () => {
  const verdict = { items: [{ ok: true }, { ok: true }] };
  const schema = z.object({ items: z.array(z.object({ ok: z.boolean() })) });
  expect(edits(schema, verdict, ({ items }) => items[1].ok, false)).toEqual([
    { verdict: { items: [{ ok: true }, { ok: false }] } },
  ]);
  expect(verdict.items[1].ok).toBe(true);
});

it("adds to and takes from a list", () => {
  const schema = z.object({ met: z.array(z.string()) });
  const hasDose = ({ met }) => met.includes("dose");
  expect(edits(schema, { met: ["side"] }, hasDose, true, "dose")).toEqual([
    { verdict: { met: ["side", "dose"] } },
  ]);
  expect(edits(schema, { met: ["dose", "side"] }, hasDose, false, "dose")).toEqual([
    { verdict: { met: ["side"] } },
  ]);
});

it("offers each value that gives the choice", () => {
  const schema = z.object({ error: z.enum(["none", "minor", "major"]) });
  expect(
    edits(schema, { error: "none" }, ({ error }) => error === "none", false).map(({ written }) => written),
  ).toEqual(["minor", "major"]);
});

it("fills in a field that the schema ties to the choice", () => {
  const schema = z
    .object({ ok: z.boolean(), why: z.string() })
    .refine(({ ok, why }) => ok || why !== "", { path: ["why"] });
  expect(edits(schema, { ok: true, why: "" }, ({ ok }) => ok, false)).toEqual([
    { verdict: { ok: false, why: "(decided by a reviewer)" } },
  ]);
});

it("finds nothing where no small edit gives the choice", () => {
  expect(
    edits(z.object({ text: z.string() }), { text: "" }, ({ text }) => text === "a secret", true),
  ).toEqual([]);
});
