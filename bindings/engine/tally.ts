import { type BlockId, runCount } from "./blocks.ts";
import type { Engine } from "./engine.ts";
import type { Block, Plan, PlannedAgent, PlannedPoint } from "./plan.ts";
import type { AgentResult, Curve, Outcome, Result } from "./result.ts";

/** `Array.from` goes through an iterator, which takes several times as long. */
function listOf(values: Float64Array, start: number, end: number): number[] {
  const list = new Array<number>(end - start);
  for (let at = start; at < end; at++) list[at - start] = values[at] as number;
  return list;
}

/** Merges the blocks of one point in order, however they arrive, so that the result never depends on timing. */
class PointTally {
  private readonly early = new Map<number, Block>();
  private readonly finalRegrets: Float64Array[] = [];
  private moments: Float64Array | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly point: PlannedPoint,
  ) {}

  get runs(): number {
    return Math.min(this.finalRegrets.length * this.point.runsPerBlock, this.point.scenario.runs);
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
      this.finalRegrets.push(next.finalRegret);
    }
    return spent;
  }

  private takeNext(): Block | undefined {
    const block = this.early.get(this.finalRegrets.length);
    this.early.delete(this.finalRegrets.length);
    return block;
  }

  result(): Result | undefined {
    if (!this.moments) return undefined;
    const { scenario, checkpoints, society, learners } = this.point;
    const { mean, sd } = this.engine.curves(this.moments);
    let read = 0;
    const nextCurve = (): Curve => {
      const start = read;
      read += checkpoints.length;
      return { mean: listOf(mean, start, read), sd: listOf(sd, start, read) };
    };
    const agents = [...society, ...learners].map(
      ({ name, type, weighed }: PlannedAgent, index): AgentResult => ({
        name,
        type,
        regret: nextCurve(),
        bestArm: nextCurve(),
        finalRegret: this.finalRegretOf(index, society.length + learners.length),
        ...(weighed.length > 0 && {
          selection: weighed.map((agent) => ({ ...agent, ...nextCurve() })),
          freeEnergy: weighed.map((agent) => ({ ...agent, ...nextCurve() })),
        }),
      }),
    );
    return {
      engine: this.engine.catalogue.engine,
      scenario,
      checkpoints,
      learners: agents.slice(society.length),
      society: agents.slice(0, society.length),
    };
  }

  private finalRegretOf(agent: number, agents: number): number[] {
    const values = new Array<number>(this.runs);
    let run = 0;
    for (const block of this.finalRegrets) {
      for (let at = agent; at < block.length; at += agents) values[run++] = block[at] as number;
    }
    return values;
  }
}

/** Gathers the blocks of a plan into its outcome. */
export class Tally {
  private readonly points: PointTally[];
  readonly totalRuns: number;

  constructor(
    private readonly engine: Engine,
    private readonly plan: Plan,
  ) {
    this.points = plan.points.map((point) => new PointTally(engine, point));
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
    return scenario.sweep ? { engine: this.engine.catalogue.engine, scenario, points } : points[0];
  }
}
