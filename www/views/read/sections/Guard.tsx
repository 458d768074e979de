import { GuardCurves } from "../exhibits/GuardCurves.tsx";
import { GuardPanel } from "../exhibits/GuardPanel.tsx";
import { GuardPrice } from "../exhibits/GuardPrice.tsx";
import { Equation, Formula } from "../parts/Formula.tsx";

export function Guard() {
  return (
    <>
      <p>
        <em>This chapter is not from the paper. SBL-Guard is this project’s own, and has not been peer-reviewed.</em>
      </p>
      <p>
        SBL-FE is trapped because a stranger can lower the odds of an arm so far that it is hardly tried again.
        SBL-Guard sees the same choices and no more, but follows one principle: check an arm again when that may gain
        more than it costs, and stake on strangers no more than it can afford to lose.
      </p>
      <p>
        Call the arm with the best estimate <Formula tex="m^*" /> the <em>leader</em>. The evidence against another arm
        is how far its estimate <i>m</i> lies below, times the <i>n</i> pulls behind it. The <em>doubt</em> <i>D</i>{" "}
        turns that into the logarithm of what a pull of the arm seems to cost, over what it may gain.
      </p>
      <Equation>
        <Formula tex="x = n \, \mathrm{KL}(m \,\|\, m^*)," />
        <Formula tex="\quad D = x + \tfrac32 \ln(1 + 2x)" />
      </Equation>
      <p>
        An arm with <i>N</i> pulls has a <em>wait</em> <i>W</i>, and alone the learner plays the arm whose wait is
        shortest. The leader has no doubt, but its count keeps growing, so each other arm’s turn comes round. The head
        start <i>H</i> keeps it from trying everything at once. That grows more slowly with the doubt, so a good arm
        that starts badly is not shut out for long.
      </p>
      <Equation>
        <Formula tex="W = N e^{D} + H e^{3D/4}" />
      </Equation>
      <p>
        A stranger <em>votes</em> for an arm by choosing it twice in a row, and <i>v</i> is an arm’s share of the recent
        votes. Votes for the leader add a delay to another arm’s wait. The <em>stake</em> <i>s</i> grows with the pulls
        that it has spent exploring, and with its <em>trust</em>: a mistake should cost little beside what exploring
        already has. The <em>advice</em> <i>A</i> is that delay on the scale of the doubt, which it never exceeds.
      </p>
      <Equation>
        <Formula tex="A = \min\Bigl(D, \; \ln\Bigl(1 + \frac{s \, |v^* - v| \, e^{D/2}}{W}\Bigr)\Bigr)" />
      </Equation>
      <p>
        It plays the arm with the lowest <em>cost</em>. That is <Formula tex="\ln W + A" />, or{" "}
        <Formula tex="\ln W - A/2" /> for an arm with more votes than the leader (with more than ten arms, the votes
        take off less). So advice can put an arm’s turn off by a bounded factor, and never prevent it.
      </p>
      <p>
        Much of the gain has nothing to do with company: this is a thriftier way to explore than Thompson sampling, even
        alone. So the table also shows the rule with its trust at 0, where it ignores everyone. The Lab offers that as
        Solo Guard. Beside them are the individual learners IMED and KL-UCB, SBL-FE at the best <i>c</i> and λ of a
        grid, and the softer selection that the paper suggests.
      </p>
      <GuardPanel />
      <p>
        Beside a true expert SBL-Guard loses to SBL-FE, because it goes on checking arms that SBL-FE has given up. No
        rule escapes that trade. An expert and a bluffer look alike at first: each plays one arm, steadily. Only the
        learner’s own pulls of the other arms can tell them apart, and beside the expert those pulls are wasted. A rule
        can choose its place on the curve, and a better rule has a curve nearer the corner.
      </p>
      <GuardPrice />
      <p>
        SBL-Guard’s place is a cautious one. Its stake was set by a search for the task and company on which it does
        worst, so as to stay within one and a half times Thompson sampling’s regret there. For the same reason it takes
        no one’s word about an arm that it has not tried, and so company does little for it in a short run.
      </p>
      <GuardCurves />
    </>
  );
}
