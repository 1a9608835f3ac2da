import { expect, it, onTestFinished, vi } from "vitest";
import { redact } from "./secrets.ts";

it.each([
  ["Bad key abc/12+3.", ["abc/12+3"], "Bad key [secret]."],
  ["Bad key abc%2F12%2B3.", ["abc/12+3"], "Bad key [secret]."],
  ['{"key":"abc\\/12+3"}', ["abc/12+3"], '{"key":"[secret]"}'],
  ['"Bearer longenough" is invalid', ["Bearer longenough\n"], '"[secret]" is invalid'],
  ["Incorrect key: sk-proj-****abcd.", [], "Incorrect key: [secret]."],
  ["No redis://me:p@ss@db.example/1", [], "No redis://[secret]@db.example/1"],
  ["GET http://a.example:80/v1?api_key=abc&v=2", [], "GET http://a.example:80/v1?api_key=[secret]&v=2"],
  ["It is true that Bearer tokens expire.", ["true", "", undefined], "It is true that Bearer tokens expire."],
])("masks %s", (text, secrets, masked) => {
  expect(redact(text, secrets)).toBe(masked);
});

it("masks a key from the environment that only a user's own code knows", () => {
  vi.stubEnv("CLINIC_API_KEY", "made-up-0123456789");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(redact("Refused made-up-0123456789.")).toBe("Refused [secret].");
});
