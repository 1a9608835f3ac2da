// Every key is the key of a button on the screen, and is shown on that button.
import { button, type Child, element } from "../../report/browser/dom.ts";

const KEY_NAMES: Readonly<Record<string, string>> = { ArrowLeft: "←", ArrowRight: "→" };

export const numberKey = (index: number) => (index < 9 ? String(index + 1) : "");

export const keyCap = (key: string) => element("kbd", { "aria-hidden": "true" }, KEY_NAMES[key] ?? key);

/** `keys` are separated by spaces, and the first is shown. */
export function keyButton(
  keys: string,
  label: Child | readonly Child[],
  press: () => void,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const made = button("", press, { ...(keys && { "aria-keyshortcuts": keys }), ...attributes });
  made.append(keys && keyCap(keys.split(" ")[0] ?? ""), element("span", {}, ...[label].flat()));
  return made;
}

/** On a keyboard without Latin letters, or with digits that need Shift, the key's place decides. */
function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^\d$/.test(key)) return key;
  if (shiftKey) return "";
  if (/^(?:Enter|Arrow\w+)$/.test(key)) return key;
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : (code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? "");
}

/** How far each key scrolls, as a share of the pane's height. */
const SCROLLS: Readonly<Record<string, number>> = {
  ArrowDown: 0.2,
  ArrowUp: -0.2,
  PageDown: 0.85,
  PageUp: -0.85,
};

/** Scrolls the right pane, or with Shift the left one, so that the focus can stay on the question. */
function scrollText(event: KeyboardEvent, share: number): void {
  const long = [...document.querySelectorAll(".text")].filter(
    (pane) => pane.scrollHeight > pane.clientHeight,
  );
  const pane = event.shiftKey ? long[0] : long.at(-1);
  if (!pane || document.documentElement.scrollHeight > innerHeight) return;
  event.preventDefault();
  pane.scrollTop += share * pane.clientHeight;
}

export function listenForKeys(areKeysOn: () => boolean): void {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !(target instanceof Element))
      return;
    if (target.matches("input, textarea, select")) {
      if (event.key === "Escape") document.getElementById("question")?.focus();
      return;
    }
    const share = SCROLLS[event.key];
    if (share && !target.closest(".text, .points")) scrollText(event, share);
    const key = keyOf(event);
    if (!key || (key === "Enter" ? target.matches("button, summary") : key.length === 1 && !areKeysOn()))
      return;
    const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts~="${key}"]:not(:disabled)`);
    if (!control) return;
    event.preventDefault();
    // A key that is held down would decide findings that nobody has read.
    if (event.repeat) return;
    if (control instanceof HTMLInputElement) control.focus();
    else control.click();
  });
  // So would the second click of a double click, which lands on the next question.
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 2 && event.target instanceof Element && event.target.closest(".step button"))
        event.stopPropagation();
    },
    { capture: true },
  );
}
