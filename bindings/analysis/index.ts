/** What the page, the command line and the API share. */
export { averageOf, type CastMember, castOf, runsOf } from "./charts/cast.ts";
export {
  BANDS,
  type Band,
  CHART_KINDS,
  type Chart,
  type ChartKind,
  type ChartOptions,
  highestOf,
  type Series,
} from "./charts/chart.ts";
export { compared, describeChart, kindsFor, pointOf } from "./charts/describe.ts";
export { fieldTitle, fieldWords, labelOf } from "./charts/field-names.ts";
export {
  counted,
  decimal,
  decimalsApart,
  formatDuration,
  formatExact,
  formatNumber,
  formatReach,
  formatSigned,
} from "./charts/format.ts";
export { cellAt, colouringAgent, placeOfCell } from "./charts/heat.ts";
export { meansChart, meansReplay } from "./charts/means.ts";
export { measuresFor } from "./charts/measures.ts";
export { extraMeasures, lackingMeasures } from "./charts/needs.ts";
export { chartOption, type Look, type Margins, marginsOf } from "./charts/option.ts";
export { armStyle, DISTANT_STYLES, inkOf, type Marker, type Style, styleOf, type Theme } from "./charts/palette.ts";
export { CHART_PARTS } from "./charts/parts.ts";
export { changeText, settingOf } from "./charts/setting.ts";
export { sweptText } from "./charts/sweep-layout.ts";
export {
  chartTable,
  nearestPoint,
  placeTexts,
  positionText,
  tabulatedPoints,
  type ValueTable,
  valueText,
} from "./charts/table.ts";
export { causes } from "./claims/causes.ts";
export type { CauseId, Check, CheckResult, Claim, Finding, Verdict } from "./claims/claim.ts";
export { claims, findClaim } from "./claims/claims.ts";
export { Ledger, type LedgerOptions } from "./claims/ledger.ts";
export { departure, readings, variants } from "./claims/readings.ts";
export { type ClaimSettings, defaultClaimSettings, scenariosOf, withSettings } from "./claims/settings.ts";
export { type Audit, type Standing, type Variant, variantOf } from "./claims/standing.ts";
export {
  formatInterval,
  formatQuantity,
  SCOPE_NOTE,
  splitText,
  standingLabels,
  verdictLabels,
} from "./claims/wording.ts";
export { choicesMade } from "./data/attendance.ts";
export { behaviourCharts, behaviourIn } from "./data/behaviour.ts";
export { atBlock, blocksOf, type Counts, countsOf } from "./data/blocks.ts";
export {
  BASIS_NOTES,
  type Following,
  type FollowOptions,
  followingOf,
  followingStudy,
  SELECTION_TITLES,
} from "./data/following.ts";
export { dataOf, importChoices, type Preview, previewChoices } from "./data/import.ts";
export { keyOf, listed } from "./data/model/cells.ts";
export {
  ANY,
  type Answer,
  type Block,
  type ChoiceData,
  checkSize,
  DataError,
  type Experiment,
  type Group,
  type ImportOptions,
  LAYOUTS,
  type Layout,
  MOST_BYTES,
  type NamedFile,
  type Question,
  type RecordedPlayer,
  type RewardKind,
} from "./data/model/data.ts";
export { answered, questionText } from "./data/model/question.ts";
export { flagsOf, NONE, shellWord } from "./data/options.ts";
export { checkData, joinSociety, recordingsIn, recordingsOf, withPlayerNames } from "./data/society.ts";
export { parseFiles, type Source } from "./data/table/table.ts";
export { countsText, LAYOUT_WORDS, readingText } from "./data/wording.ts";
export { chartCaption, credit } from "./exports/caption.ts";
export { scenarioText } from "./exports/scenario-text.ts";
export { checkKeys, checkObject } from "./known-keys.ts";
export { readNumber, readNumbers, readWhole } from "./numbers.ts";
export { type PaperFigure, type PaperPlot, paperFigures } from "./paper-figures.ts";
export {
  armsByGap,
  atGap,
  findPreset,
  type Gap,
  gaps,
  type Preset,
  presetScenario,
  presets,
  type SwitchKind,
  switching,
} from "./presets.ts";
export { rulesIn, withRule } from "./rules/scenario.ts";
export { RULE_TEMPLATE } from "./rules/template.ts";
export { isRank, type Rank, rankedRun, selections, trialsOf } from "./runs.ts";
export { slicesOf } from "./slices.ts";
export { type StudyTable, TABLE_FORMATS } from "./tables/formats.ts";
export {
  comparisonTable,
  differenceParts,
  digitsFor,
  meanParts,
  shareText,
  summarize,
  summaryTable,
} from "./tables/study-tables.ts";
export {
  type Comparison,
  cellsOf,
  compare,
  defaultPanelSettings,
  FEWEST_RUNS,
  type MeasuredCell,
  type PanelSettings,
  workOf,
} from "./testbed/compare.ts";
export { HUNT_ID, hunt, hunts, workOfHunt } from "./testbed/hunt.ts";
export {
  ablation,
  guard,
  mainPart,
  type Part,
  parts,
  priceFamilies,
  pricePart,
  sblFe,
  thompson,
  tucb,
} from "./testbed/parts.ts";
export { blindLearner, panelCells } from "./testbed/problems.ts";
