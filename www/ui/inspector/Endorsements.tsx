import "./endorsements.css";
import { ColumnHeads } from "../controls/ColumnHeads.tsx";
import type { Endorsement } from "./guard.ts";
import { percent } from "./words.ts";

/** What SBL-Guard makes of each agent that it observes. */
export function Endorsements({ endorsements }: { endorsements: Endorsement[] }) {
  return (
    <section class="endorsements">
      <h4>
        The latest votes <span class="hint">An agent votes for an arm by choosing it twice in a row.</span>
      </h4>
      <table>
        <ColumnHeads titles={["Agent", "Voted for", "That arm’s share"]} />
        <tbody>
          {endorsements.map(({ who, arm, share }) => (
            <tr key={who.index}>
              <th scope="row">{who.label}</th>
              <td>{arm ? `arm ${arm}` : "no arm"}</td>
              <td>{arm ? percent(share) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">Votes can add to an arm’s cost no more than its own doubt, or take off at most half of that.</p>
    </section>
  );
}
