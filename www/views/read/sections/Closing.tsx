export function Closing() {
  return (
    <>
      <ul class="next-steps">
        <li>
          <a href="#play">Play</a> puts you in the learner’s seat, among strangers.
        </li>
        <li>
          The <a href="#lab">Lab</a> runs any society that you can describe, and opens any run of it.
        </li>
        <li>
          <a href="#fit">Fit</a> asks whether real people learn this way, from a file of their choices.
        </li>
        <li>
          <a href="#claims">Claims</a> tests what the paper says, with any seed you like.
        </li>
      </ul>
      <p class="reference">
        Erfan Mirzaei, Seyed Pooya Shariatpanahi, Alireza Tavakoli, Reshad Hosseini and Majid Nili Ahmadabadi.{" "}
        <cite>
          Exploiting Expertise of Non-Expert and Diverse Agents in Social Bandit Learning: A Free Energy Approach.
        </cite>{" "}
        <a href="https://arxiv.org/abs/2603.11757" rel="noreferrer">
          arXiv:2603.11757
        </a>
        ,{" "}
        <a href="https://doi.org/10.1109/TCDS.2025.3648042" rel="noreferrer">
          doi:10.1109/TCDS.2025.3648042
        </a>
        .
      </p>
    </>
  );
}
