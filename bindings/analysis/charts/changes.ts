/** The trials at which a schedule changes the means, marked on a chart over trials. */
import type { CustomSeriesOption } from "echarts/charts";
import { type FullScenario, scheduledTrials } from "#engine";
import type { Chart } from "./chart.ts";

export function withChanges<Drawn extends Pick<Chart, "xs" | "note">>(chart: Drawn, scenario: FullScenario): Drawn {
  const changes = scheduledTrials(scenario).filter((trial) => trial <= (chart.xs.at(-1) ?? 0));
  if (changes.length === 0) return chart;
  const meaning = `The means change at ${changes.length === 1 ? "the upright line" : "each upright line"}.`;
  return { ...chart, changes, note: chart.note ? `${chart.note} ${meaning}` : meaning };
}

export const changeSeries = (changes: number[], stroke: string, lineWidth: number): CustomSeriesOption => ({
  type: "custom",
  z: 1,
  silent: true,
  // With no value, it leaves the vertical axis as it is.
  data: [[changes[0] as number]],
  encode: { x: 0, y: [] },
  renderItem({ coordSys }, { coord }) {
    const { y, height } = coordSys as unknown as { y: number; height: number };
    const pathData = changes.map((trial) => `M${coord([trial, 0])[0]} ${y}v${height}`).join("");
    const style = { stroke, fill: "none", lineWidth, lineDash: [3 * lineWidth, 3 * lineWidth] };
    return { type: "path", shape: { pathData }, style, emphasisDisabled: true };
  },
});
