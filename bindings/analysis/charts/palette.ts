/** One colour and one dash for each algorithm. The hues follow Okabe and Ito's colour-blind-safe set. */

export type Theme = "light" | "dark";
export type Marker = "circle" | "triangle" | "rect" | "diamond";

export interface Style {
  color: Record<Theme, string>;
  /** Lengths of strokes and gaps, in line widths. Empty for a solid line. */
  dash: number[];
  /** Tells apart agents of one type without colour. */
  marker?: Marker | undefined;
}

export const INKS = {
  light: { text: "#22252b", muted: "#5c616b", axis: "#9a9da3", grid: "#ebe9e4" },
  dark: { text: "#e9e7e2", muted: "#a6abb5", axis: "#6a707b", grid: "#2a2e36" },
} as const;

const HUES = {
  vermilion: { light: "#d1490b", dark: "#ff8552" },
  blue: { light: "#0068a8", dark: "#5aaef0" },
  green: { light: "#008a65", dark: "#35c79c" },
  pink: { light: "#b85c93", dark: "#e79bc6" },
  amber: { light: "#b98300", dark: "#ecc04a" },
  sky: { light: "#2f9bd0", dark: "#a5dcf7" },
  indigo: { light: "#4b3a9e", dark: "#a99cf5" },
  wine: { light: "#882255", dark: "#e56b8c" },
  olive: { light: "#76761f", dark: "#b9bd5c" },
  grey: { light: "#7d828b", dark: "#969ca7" },
  ink: { light: "#22252b", dark: "#f1efe9" },
};

const KNOWN = new Map<string, Style>([
  ["sbl-fe", { color: HUES.vermilion, dash: [] }],
  ["thompson", { color: HUES.blue, dash: [4, 2] }],
  ["ucb", { color: HUES.green, dash: [1, 1.5] }],
  ["tucb", { color: HUES.pink, dash: [5, 1.5, 1, 1.5] }],
  ["oucb", { color: HUES.amber, dash: [8, 2] }],
  ["epsilon-greedy", { color: HUES.sky, dash: [2, 1.5] }],
  ["optimal", { color: HUES.indigo, dash: [7, 1.5, 2, 1.5] }],
  ["suboptimal", { color: HUES.olive, dash: [3, 1.5, 1, 1.5] }],
  ["opponent", { color: HUES.wine, dash: [4, 1.5, 1, 1.5, 1, 1.5] }],
  ["random", { color: HUES.grey, dash: [1, 2.5] }],
  ["p-optimal", { color: HUES.indigo, dash: [3, 3] }],
  ["sbl-fe-soft", { color: HUES.vermilion, dash: [2, 2] }],
  ["sbl-guard", { color: HUES.ink, dash: [12, 1.5] }],
  ["solo-guard", { color: HUES.grey, dash: [6, 2] }],
  ["kl-ucb", { color: HUES.olive, dash: [1, 1, 1, 3] }],
  ["imed", { color: HUES.indigo, dash: [2, 1, 2, 3] }],
  ["average", { color: HUES.ink, dash: [] }],
  ["q-learning", { color: HUES.sky, dash: [6, 2] }],
  ["value-shaping", { color: HUES.green, dash: [9, 1.5, 1, 1.5] }],
  ["decision-biasing", { color: HUES.amber, dash: [3, 1] }],
  ["meta-shaping", { color: HUES.olive, dash: [6, 1.5, 3, 1.5] }],
  ["conformity", { color: HUES.pink, dash: [2, 1] }],
  ["win-stay-lose-shift", { color: HUES.indigo, dash: [1, 1] }],
  ["custom", { color: HUES.wine, dash: [10, 1.5, 3, 1.5] }],
]);

/** For a projector, where neither a neighbouring hue nor a shade can be told from its fellow. */
export const DISTANT_STYLES = {
  amber: { color: HUES.amber, dash: [] },
  green: { color: HUES.green, dash: [1, 1] },
} satisfies Record<string, Style>;

/** For a line that stands for no agent. */
export const GUIDE_STYLE: Style = { color: HUES.grey, dash: [3, 3] };

/** Real people, beside models of them. */
export const PEOPLE_STYLE: Style = { color: HUES.ink, dash: [], marker: "circle" };

/** Recorded players are different people, not copies of one algorithm, so each has a hue. */
const PLAYER_HUES = [HUES.indigo, HUES.green, HUES.amber, HUES.sky, HUES.pink, HUES.olive, HUES.grey];
const SPARE_HUES = [HUES.indigo, HUES.wine, HUES.olive, HUES.sky, HUES.grey];
const MARKERS: Marker[] = ["circle", "triangle", "rect", "diamond"];
/** How far each further agent of a type moves towards the text's colour, or away from it if negative. */
const SHADES = [0.45, -0.3, 0.75, 0.22, -0.15];

const cycle = <Item>(items: Item[], index: number): Item => items[index % items.length] as Item;

/** Depends on the type's name alone, so that a new agent too looks the same everywhere. */
function spareStyle(type: string): Style {
  const hash = [...type].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return { color: cycle(SPARE_HUES, hash), dash: [6, 1.5, 1 + (hash % 3), 1.5, 1 + (hash % 4), 1.5] };
}

function mix(from: string, to: string, share: number): string {
  const [start, end] = [Number.parseInt(from.slice(1), 16), Number.parseInt(to.slice(1), 16)];
  const channel = (at: number) => Math.round(((start >> at) & 255) * (1 - share) + ((end >> at) & 255) * share) << at;
  return `#${(channel(16) | channel(8) | channel(0)).toString(16).padStart(6, "0")}`;
}

/** From little to much. It darkens steadily, so it reads in grey and with any colour blindness. */
const HEAT = ["#fdf3d0", "#fbc46b", "#f08a3c", "#d14e43", "#972c64", "#561d6b", "#231650"];

export function heatColor(share: number): string {
  const place = share * (HEAT.length - 1);
  const below = Math.min(Math.floor(place), HEAT.length - 2);
  return mix(HEAT[below] as string, HEAT[below + 1] as string, place - below);
}

/** Every chart styles every agent, and there may be a thousand of one type. */
const mixed = new Map<Style["color"], Style["color"][]>();

function shadesOf(color: Style["color"]): Style["color"][] {
  const shades =
    mixed.get(color) ??
    SHADES.map((shade) => {
      const [onLight, onDark] = shade > 0 ? ["#000000", "#ffffff"] : ["#ffffff", "#000000"];
      return { light: mix(color.light, onLight, Math.abs(shade)), dark: mix(color.dark, onDark, Math.abs(shade)) };
    });
  mixed.set(color, shades);
  return shades;
}

/** `variant` counts the earlier agents of the same type. They share a dash, and differ in shade and marker. */
export function styleOf(type: string, variant = 0): Style {
  if (type === "recorded") return { color: cycle(PLAYER_HUES, variant), dash: [6, 1], marker: cycle(MARKERS, variant) };
  const { color, dash } = KNOWN.get(type) ?? spareStyle(type);
  if (variant === 0) return { color, dash };
  return { color: cycle(shadesOf(color), variant - 1), dash, marker: cycle(MARKERS, variant - 1) };
}

/** An arm's line. Once the hues run out, they come again with a dash. */
export const armStyle = (arm: number): Style => ({
  color: cycle(PLAYER_HUES, arm),
  dash: arm < PLAYER_HUES.length ? [] : [4, 2],
});

/** An agent's colour in CSS, for either theme. The build cannot rewrite a light-dark() here for older browsers. */
export const inkOf = ({ color }: Pick<Style, "color">): string =>
  `color-mix(in srgb, ${color.light}, ${color.dark} var(--darkness))`;
