// The least work possible: Node's fetch and one regular expression, with nothing stored. It is plain JavaScript, so
// that no loader adds to its time.
import { readFileSync } from "node:fs";

const { url, requests, repeats, concurrency } = JSON.parse(readFileSync("loop.json", "utf8"));
const tally = { graded: 0, right: 0 };
let next = 0;

async function work() {
  while (next < requests.length * repeats) {
    const { messages, level } = requests[next++ % requests.length];
    const response = await fetch(`${url}/api/chat`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ model: "mock", messages, stream: false }),
    });
    const { message } = /** @type {{ message: { content: string } }} */ (await response.json());
    tally.graded++;
    if (/Triage level:[* ]*([\w-]+)/.exec(message.content)?.[1]?.toLowerCase() === level) tally.right++;
  }
}

await Promise.all(Array.from({ length: concurrency }, work));
process.stdout.write(JSON.stringify(tally));
