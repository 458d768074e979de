/** Resolves once the messages that are waiting for this thread have been read. */
export type Breathe = () => Promise<unknown>;

const ignore = () => {};

/** Does one piece of work at a time, and reads messages in between, so that a cancel overtakes the work ahead of it. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<{ job: number }>();

  constructor(private readonly breathe: Breathe) {}

  /** Gives undefined if the job is dropped first. */
  take<Value>(job: number, work: () => Promise<Value>): Promise<Value | undefined> {
    const ticket = { job };
    this.waiting.add(ticket);
    const turn = this.last.then(this.breathe).then(() => (this.waiting.delete(ticket) ? work() : undefined));
    this.last = turn.then(ignore, ignore);
    return turn;
  }

  drop(job: number): void {
    for (const ticket of this.waiting) if (ticket.job === job) this.waiting.delete(ticket);
  }
}
