import { type BlockId, runCount } from "./blocks.ts";
import type { Engine } from "./engine.ts";
import type { Block, Plan, PlannedAgent, PlannedPoint } from "./plan.ts";
import type { AgentResult, Curve, Outcome, Result } from "./result.ts";

/** Merges the blocks of one point in order, however they arrive, so that the result never depends on timing. */
class PointTally {
  private readonly early = new Map<number, Block>();
  private readonly agents: PlannedAgent[];
  private merged = 0;
  private moments: Float64Array | undefined;
  /** Every run of one agent, and then of the next. */
  private readonly finalRegrets: Float64Array;
  /** Made as soon as it can be, which spreads the work of a sweep over its messages. */
  private whole: Result | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly point: PlannedPoint,
    private readonly release: string,
  ) {
    this.agents = [...point.society, ...point.learners];
    this.finalRegrets = new Float64Array(this.agents.length * point.scenario.runs);
  }

  get runs(): number {
    return Math.min(this.merged * this.point.runsPerBlock, this.point.scenario.runs);
  }

  add(index: number, block: Block): Float64Array[] {
    const spent: Float64Array[] = [];
    this.early.set(index, block);
    for (let next = this.takeNext(); next; next = this.takeNext()) {
      if (this.moments) {
        this.engine.merge(this.moments, next.moments);
        spent.push(next.moments);
      } else {
        this.moments = next.moments;
      }
      this.keepFinalRegrets(next.finalRegret);
      if (++this.merged === this.point.blocks) this.whole = this.resultOver(this.moments);
    }
    return spent;
  }

  result(): Result | undefined {
    return this.whole ?? (this.moments && this.resultOver(this.moments.slice()));
  }

  private takeNext(): Block | undefined {
    const block = this.early.get(this.merged);
    this.early.delete(this.merged);
    return block;
  }

  private keepFinalRegrets(byRun: Float64Array): void {
    const { agents, finalRegrets, runs: before, point } = this;
    for (let agent = 0; agent < agents.length; agent++) {
      let to = agent * point.scenario.runs + before;
      for (let at = agent; at < byRun.length; at += agents.length) finalRegrets[to++] = byRun[at] as number;
    }
  }

  /** Uses the moments up. */
  private resultOver(moments: Float64Array): Result {
    const { scenario, checkpoints, society } = this.point;
    const { mean, sd } = this.engine.curves(moments);
    let read = 0;
    const nextCurve = (): Curve => {
      const start = read;
      read += checkpoints.length;
      return { mean: mean.subarray(start, read), sd: sd.subarray(start, read) };
    };
    const agents = this.agents.map(
      ({ name, type, weighed }, index): AgentResult => ({
        name,
        type,
        regret: nextCurve(),
        bestArm: nextCurve(),
        finalRegret: this.finalRegrets.subarray(index * scenario.runs, index * scenario.runs + this.runs),
        ...(weighed.length > 0 && {
          selection: weighed.map((agent) => ({ ...agent, ...nextCurve() })),
          freeEnergy: weighed.map((agent) => ({ ...agent, ...nextCurve() })),
        }),
      }),
    );
    return {
      engine: this.release,
      scenario,
      checkpoints,
      learners: agents.slice(society.length),
      society: agents.slice(0, society.length),
    };
  }
}

/** Gathers the blocks of a plan into its outcome. */
export class Tally {
  private readonly points: PointTally[];
  readonly totalRuns: number;

  /** `release` is the version that simulated the blocks. */
  constructor(
    engine: Engine,
    private readonly plan: Plan,
    private readonly release = engine.catalogue.engine,
  ) {
    this.points = plan.points.map((point) => new PointTally(engine, point, release));
    this.totalRuns = runCount(plan);
  }

  /** The runs merged so far, over all points. */
  get runs(): number {
    return this.points.reduce((sum, point) => sum + point.runs, 0);
  }

  /** Gives the moments that it has no more use for. */
  add({ point, block }: BlockId, summary: Block): Float64Array[] {
    return this.points[point]?.add(block, summary) ?? [];
  }

  /** The outcome of the runs merged so far, or undefined until every point has some. */
  outcome(): Outcome | undefined {
    if (this.points.some((point) => point.runs === 0)) return undefined;
    const points = this.points.map((point) => point.result() as Result);
    const { scenario } = this.plan;
    return scenario.sweep ? { engine: this.release, scenario, points } : points[0];
  }
}
