const light = {
  floor: '#fffaf0',
  dot: '#d5c4a4',
  line: '#d9c9ab',
  plate: '#efe3cd',
  text: '#20265a',
  stone: '#cbb999',
  stoneEdge: '#a8936e',
  wall: '#e69a55',
  wallEdge: '#a85a1e',
  wallCrack: '#632c08',
  pit: '#1b1f4b',
  pitRim: '#8e86a8',
  mirror: '#127c99',
  deflector: '#73654a',
  gold: '#c97c00',
  dart: '#fffaf0',
  arrow: '#2d3786',
  spinner: '#d9482b',
  stepper: '#0b8068',
  slider: '#1479b8',
  twin: '#9140bd',
  blue: '#2468c8',
  teal: '#0d8291',
  violet: '#6553cf',
  rose: '#bd3f7c',
  amber: '#b86a00',
  green: '#47852c',
  danger: '#bd2439',
  warning: '#8f5600',
  safe: '#0b7150',
  focus: '#1257d6',
  onTone: '#ffffff',
};

/**
 * Every colour of a board, each as any CSS colour. `blue` to `green` tell long arrows, dial pieces,
 * portals and keys apart, and `danger` to `onTone` are for marks.
 */
export type Theme = Readonly<Record<keyof typeof light, string>>;

const dark: Theme = {
  floor: '#171d4b',
  dot: '#3b4488',
  line: '#363e7d',
  plate: '#131841',
  text: '#f6f0df',
  stone: '#3d4589',
  stoneEdge: '#272d66',
  wall: '#d98c4a',
  wallEdge: '#8c4d1c',
  wallCrack: '#3f1c06',
  pit: '#03040f',
  pitRim: '#7079c0',
  mirror: '#8be6f5',
  deflector: '#aab1ea',
  gold: '#ffcb5c',
  dart: '#161a45',
  arrow: '#f8efd8',
  spinner: '#ff8f70',
  stepper: '#5fe0b7',
  slider: '#8fd8ff',
  twin: '#dba4ff',
  blue: '#7dbcff',
  teal: '#63d9e0',
  violet: '#aea2ff',
  rose: '#ff9cc7',
  amber: '#ffc56b',
  green: '#a8de7c',
  danger: '#ff8593',
  warning: '#ffc063',
  safe: '#62e3ae',
  focus: '#8cc4ff',
  onTone: '#11143a',
};

/** The two themes that come with the board. Spread one to make your own. */
export const THEMES: { readonly light: Theme; readonly dark: Theme } = { light, dark };

/** A theme's name, or the colours that differ from the light one. */
export type ThemeChoice = keyof typeof THEMES | Partial<Theme>;

/** Colours that tell neighbours apart and mean nothing else. */
export const HUES = ['blue', 'teal', 'violet', 'rose', 'amber', 'green'] as const;

export function themeOf(choice: ThemeChoice = 'light'): Theme {
  return typeof choice === 'string' ? THEMES[choice] : { ...light, ...choice };
}

/** The same theme, but a page's `--aex-stone-edge` outranks its `stoneEdge`, and so on. */
export function withVariables(theme: Theme): Theme {
  const variables = Object.entries(theme).map(([name, colour]) => [
    name,
    `var(--aex-${name.replace(/[A-Z]/, '-$&').toLowerCase()},${colour})`,
  ]);
  return Object.fromEntries(variables);
}

const HEX = /^#[\da-f]{6}$/i;

/** Worked out where it can be, since few programs but browsers know `color-mix`. */
export function mix(colour: string, percent: number, other: string): string {
  if (!HEX.test(colour) || !HEX.test(other))
    return `color-mix(in srgb,${colour} ${percent}%,${other})`;
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [colour, other].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return Math.round(b + ((a - b) * percent) / 100)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/** The shaded side of something in this colour. */
export const shadeOf = (colour: string) => mix(colour, 58, '#0a0826');
