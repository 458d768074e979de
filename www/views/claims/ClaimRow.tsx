import type { Audit, Claim, ClaimSettings, Standing } from "#analysis";
import { causes, splitText, standingLabels, variantOf, variants } from "#analysis";
import { Icon } from "#ui/controls/Icon.tsx";
import { StandingMark } from "#ui/verdicts/VerdictMark.tsx";
import { EvidenceList } from "./EvidenceList.tsx";
import { ReadingPicker } from "./Readings.tsx";

interface ClaimRowProps {
  claim: Claim;
  audit: Audit | undefined;
  settings: ClaimSettings;
  /** No verdict is on its way. */
  stopped: boolean;
  /** Its standing at the default settings, if that was another. */
  before: Standing | undefined;
  open: boolean;
  onToggle(): void;
  onPickReading(reading: string): void;
}

function Details({ claim, audit, settings, onPickReading }: ClaimRowProps) {
  const { reading } = settings;
  return (
    <div class="claim-details">
      <p>
        {claim.checks.length > 1 &&
          (claim.needs === "any" ? "One passing check is enough. " : "Every check must pass. ")}
        {claim.caveat}
      </p>
      {audit ? (
        <>
          <ReadingPicker audit={audit} picked={reading} onPick={onPickReading} />
          <EvidenceList
            claim={claim}
            finding={variantOf(audit, reading)}
            changes={{ ...settings, ...variants.find(({ id }) => id === reading)?.changes }}
          />
        </>
      ) : (
        <p>The evidence appears when its runs are in.</p>
      )}
      <p class="hint">
        Its id on the command line is <code>{claim.id}</code>.
      </p>
    </div>
  );
}

export function ClaimRow(props: ClaimRowProps) {
  const { claim, audit, stopped, before, open, onToggle } = props;
  return (
    <li id={claim.id} class="claim" data-holds={audit?.holds} data-moved={before && ""}>
      <button type="button" aria-expanded={open} onClick={onToggle}>
        <span class="claim-verdict">
          <StandingMark standing={audit?.holds} failed={stopped} />
          {before && <mark>was: {standingLabels[before].toLowerCase()}</mark>}
          {audit?.causes.map((cause) => cause !== "other" && <small key={cause}>{causes[cause].title}</small>)}
        </span>
        <span class="claim-text">
          {claim.claim}
          <small>
            {audit && splitText(audit, ({ label }) => label.replace(/^[A-Z]/, (first) => first.toLowerCase()))}
          </small>
        </span>
        <Icon name="chevron" />
      </button>
      {open && <Details {...props} />}
    </li>
  );
}
