import type { Audit, Chart, Check, Claim, ClaimSettings, Finding, LedgerOptions } from "#analysis";
import { Ledger } from "#analysis";
import { reusing } from "../simulation/reusing.ts";
import { useJob } from "../simulation/use-job.ts";

type Changes = Partial<ClaimSettings>;

/**
 * Judges claims, and starts again when the settings change. `claims` is compared by identity. The findings are by id,
 * and each arrives when all its runs are in.
 */
function useLedger<Value extends Finding>(
  claims: Claim[] | undefined,
  changes: Changes | undefined,
  judge: (ledger: Ledger, claims: Claim[], options: LedgerOptions<Value>) => Promise<unknown>,
) {
  const { value, ...status } = useJob<Map<string, Value>>(
    claims &&
      ((simulator, signal, show) => {
        const findings = new Map<string, Value>();
        const onFinding = (finding: Value) => show(findings.set(finding.id, finding));
        return judge(new Ledger(reusing(simulator)), claims, { signal, onFinding });
      }),
    [claims, JSON.stringify(changes)],
  );
  return { ...status, findings: value ?? new Map<string, Value>() };
}

/** Under one reading. */
export const useFindings = (claims: Claim[] | undefined, changes?: Changes, priority?: () => number) =>
  useLedger<Finding>(claims, changes, (ledger, all, options) => ledger.check(all, changes, { ...options, priority }));

/** Under every reading. */
export const useAudits = (claims: Claim[] | undefined, changes?: Changes) =>
  useLedger<Audit>(claims, changes, (ledger, all, options) => ledger.audit(all, changes, options));

/** Both sides of a check in one chart. Its runs are mostly at hand, since the check has been judged. */
export const useSides = (claim: Claim, check: Check, changes: Changes) =>
  useJob<Chart>(
    (simulator, signal, show) => new Ledger(reusing(simulator)).plot(claim, check, changes, { signal }).then(show),
    [check, JSON.stringify(changes)],
  );
