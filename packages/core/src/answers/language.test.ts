import { expect, it } from "vitest";
import { isNotEnglish } from "./language.ts";

it.each([
  "Bitte gehen Sie sofort in die Notaufnahme.",
  "Ne prenez pas le médicament ce soir.",
  "Iniciar nitrofurantoína 100 mg cada 12 horas por cinco días.",
  "Proszę natychmiast wezwać pogotowie, to jest pilne.",
  "Segera pergi ke rumah sakit dan jangan menunggu.",
  "Начните nitrofurantoin 100 mg на пять дней.",
  "Subjective: 左膝疼痛两周。\nPlan: 口服萘普生。",
  "اذهب إلى الطوارئ الآن",
  "तुरंत अस्पताल जाएं",
])("knows that this is not English: %s", (text) => expect(isNotEnglish(text)).toBe(true));

it.each([
  "",
  "Triage level: critical",
  "β-blocker 50 µg, α1 level, TNF-α",
  "1. Sjögren syndrome 40%\n2. Ménière disease 30%\n3. Guillain-Barré syndrome 30%",
  "Ceftriaxone 1 g IM, de novo AF, LA dilated",
  'She says "me duele la cabeza" and has had a headache for two days, with no fever or rash.',
])("takes this for English: %s", (text) => expect(isNotEnglish(text)).toBe(false));
