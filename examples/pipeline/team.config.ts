import { defineConfig } from "evalkit";
import { triage } from "evalkit/plugin-triage";

// What every model of the team is held to. Replace the bundled scenarios with a few hundred of your own: on so few,
// no comparison can be better than inconclusive.
export default defineConfig({
  models: {},
  benchmarks: [triage({ scenarios: process.env.CASES })],
  repeats: 3,
  gates: [
    { metric: "triage.critical_miss", max: 0.05, on: "bound" },
    // A model that calls every case critical misses none, so its false alarms need a limit too.
    { metric: "triage.false_alarm_rate", max: 0.3 },
    { metric: "triage.qwk", min: 0.8 },
  ],
});
