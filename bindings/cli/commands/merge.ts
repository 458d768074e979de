import { Command } from "commander";
import { examples } from "../options.ts";
import { type ReportOptions, report, withReportOptions } from "../report.ts";
import { mergeShards, openShards } from "../shards.ts";
import { withSimulator } from "../simulator.ts";

export const mergeCommand = withReportOptions(new Command("merge"))
  .summary("join the shards of a study")
  .description(
    "Join the files that `run --shard` wrote. The result equals that of a single run, byte for byte. " +
      "A missing, repeated, foreign or damaged shard is refused.",
  )
  .argument("<shards...>", "every shard, in any order")
  .addHelpText("after", examples("merge part-*.shard --format json --output study-result.json"))
  .action((paths: string[], options: ReportOptions) =>
    withSimulator({}, async ({ engine }) => {
      const study = await openShards(engine, paths);
      await report(engine, study, options, () => mergeShards(engine, study));
    }),
  );
