// Turns a concept's art direction into the five colours of its game.

export type Palette = Record<'SKY' | 'HORIZON' | 'GROUND' | 'PRIZE' | 'HAZARD', string>;

const colours = (SKY: string, HORIZON: string, GROUND: string, PRIZE: string, HAZARD: string): Palette => ({
  SKY,
  HORIZON,
  GROUND,
  PRIZE,
  HAZARD,
});

/** A word for a place counts for more than a `hint`, so that a "warm forest" is a forest. */
const MOODS = [
  {
    name: 'night',
    words: 'night midnight space star starry moon moonlit cosmic galaxy',
    hints: 'dark indigo black noir',
    palette: colours('#0c0f33', '#6a78e8', '#0b0b26', '#ffe680', '#ff5470'),
  },
  {
    name: 'sunset',
    words: 'sunset sunrise dusk dawn autumn evening',
    hints: 'warm orange amber cosy cozy',
    palette: colours('#35195e', '#ff8a5c', '#22103c', '#ffd84a', '#ff3d6e'),
  },
  {
    name: 'neon',
    words: 'neon synthwave cyberpunk cyber vaporwave',
    hints: 'retro electric purple violet magenta',
    palette: colours('#0d0630', '#c92fd6', '#0a0420', '#3ff2ff', '#ff6a3d'),
  },
  {
    name: 'ocean',
    words: 'ocean sea underwater reef lagoon beach',
    hints: 'cool blue teal cyan aqua turquoise',
    palette: colours('#062a55', '#27c7cf', '#04203c', '#ffdf6b', '#ff5d73'),
  },
  {
    name: 'forest',
    words: 'forest jungle meadow garden woodland spring swamp',
    hints: 'green leafy emerald',
    palette: colours('#0d3b42', '#a5dc6e', '#0a2622', '#ffd23f', '#f2486b'),
  },
  {
    name: 'candy',
    words: 'candy sugar bubblegum sweet',
    hints: 'pastel pink cute',
    palette: colours('#7358d6', '#ffb0d4', '#47297e', '#8dffd5', '#ff2e63'),
  },
  {
    name: 'winter',
    words: 'winter ice icy snow snowy frost frozen arctic',
    hints: 'cold white silver',
    palette: colours('#24498f', '#c4ecff', '#1b2d5c', '#ffd45c', '#f23d6d'),
  },
  {
    name: 'lava',
    words: 'lava fire volcano volcanic ember magma',
    hints: 'hot red crimson',
    palette: colours('#1e0a18', '#e8481f', '#16060c', '#ffe45e', '#b57bff'),
  },
  {
    name: 'desert',
    words: 'desert sand dune canyon western',
    hints: 'yellow gold golden brown',
    palette: colours('#1f6a94', '#ffcb85', '#54301f', '#7dffe0', '#e8304f'),
  },
];

const HEX_COLOUR = /#([\da-f]{6}|[\da-f]{3})\b/gi;

function brightness(colour: string): number {
  const [red, green, blue] = Buffer.from(colour.slice(1), 'hex');
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Darkest first. */
function hex_colours_in(text: string): string[] {
  const codes = [...text.matchAll(HEX_COLOUR)].map(([, code]) =>
    code.length === 3 ? code.replace(/./g, '$&$&') : code,
  );
  return [...new Set(codes.map((code) => `#${code}`))].sort((first, second) => brightness(first) - brightness(second));
}

/** Which colours the concept's own replace, darkest first, by how many it gives. The brightest is always the prize. */
const ROLES: (keyof Palette)[][] = [
  [],
  ['PRIZE'],
  ['SKY', 'PRIZE'],
  ['SKY', 'HORIZON', 'PRIZE'],
  ['SKY', 'HORIZON', 'HAZARD', 'PRIZE'],
  ['GROUND', 'SKY', 'HORIZON', 'HAZARD', 'PRIZE'],
];

/** `origin` tells the maker how it was chosen. */
export function palette_for(art_direction: string): { palette: Palette; origin: string } {
  const text = art_direction.toLowerCase();
  const words = (text.match(/[a-z]+/g) ?? []).flatMap((word) => [word, word.replace(/s$/, '')]);
  const named_in = (list: 'words' | 'hints') =>
    words.map((word) => MOODS.find((mood) => mood[list].split(' ').includes(word))).find(Boolean);
  const mood = named_in('words') ?? named_in('hints');
  const own = hex_colours_in(text).slice(-5);
  const palette = { ...(mood ?? MOODS[0]).palette };
  for (const [index, role] of ROLES[own.length].entries()) palette[role] = own[index];
  if (own.length > 0) return { palette, origin: `${own.join(', ')}, over ${(mood ?? MOODS[0]).name}` };
  const names = MOODS.map(({ name }) => name).join(', ');
  return { palette, origin: mood?.name ?? `${MOODS[0].name}, since the art direction names none of ${names}` };
}
