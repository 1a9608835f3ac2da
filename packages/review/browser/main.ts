import { element } from "../../report/browser/dom.ts";
import type { ReviewPageData } from "../src/page-data.ts";
import { listenForKeys } from "./keys.ts";
import { showReview } from "./review-screen.ts";
import { startScreen } from "./start-screen.ts";
import { attempt, hasUnstoredWork, openWork, prefixOf } from "./work.ts";

const data: ReviewPageData = JSON.parse(
  document.querySelector('script[type="application/json"]')?.textContent ?? "",
);
const app = document.getElementById("app") ?? document.body;
// Dictation software types letters, so its users need to turn the keys off.
const KEYS_OFF = "evalkit-review keys off";
const keys = element("input", { type: "checkbox", id: "keys" });
keys.checked = attempt(() => localStorage.getItem(KEYS_OFF)) !== "true";
app.classList.toggle("no-keys", !keys.checked);
keys.addEventListener("change", () => {
  app.classList.toggle("no-keys", !keys.checked);
  attempt(() => localStorage.setItem(KEYS_OFF, String(!keys.checked)));
});

function showStart(lastName: string): void {
  const { part, name } = startScreen(data, lastName, keys, (reviewer, greeting) => {
    // Only this tab remembers the name, so the next person at this computer is asked for theirs.
    attempt(() => sessionStorage.setItem(prefixOf(data), reviewer));
    const leave = () => {
      stop();
      showStart(reviewer);
    };
    const stop = showReview(app, data, openWork(data, reviewer), leave, greeting);
  });
  app.replaceChildren(part);
  name.focus({ preventScroll: true });
}

listenForKeys(() => keys.checked);
addEventListener("beforeunload", (event) => hasUnstoredWork() && event.preventDefault());
showStart(attempt(() => sessionStorage.getItem(prefixOf(data))) ?? data.reviewer ?? "");
