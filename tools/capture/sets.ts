// The sets of pictures, and how names on the command line choose among them.
import { UsageError } from '../cli/index.ts';

export interface PictureSet {
  name: string;
  summary: string;
  /** The Godot suite that takes them. Without one, they are drawn on Node. */
  suite?: string;
}

export interface Order {
  set: PictureSet;
  /** Only the suite's cases, or the characters, whose name holds this text. */
  part?: string;
}

export const SETS: PictureSet[] = [
  { name: 'shell', suite: 'capture_shell', summary: 'The hub and the mode menu' },
  { name: 'rooms', suite: 'capture_rooms', summary: 'The nine rooms in mid-fight, and the busiest moment' },
  { name: 'bosses', suite: 'capture_code_city_bosses', summary: 'Each boss, the hop, the run-off and the finale' },
  { name: 'heroes', suite: 'capture_heroes', summary: 'The rooms and villains of Heroes vs. Villains, and co-op' },
  { name: 'weapons', suite: 'capture_weapons', summary: "Each weapon's contact frame" },
  { name: 'story', suite: 'capture_story', summary: 'Story, title, pause, knockout, celebration and results' },
  { name: 'moves', suite: 'capture_moves', summary: 'A strip of each move' },
  { name: 'play', suite: 'capture_play', summary: 'Six seconds of play, as an animation' },
  { name: 'settings', suite: 'capture_settings', summary: 'The settings, records and credits, and large text' },
  { name: 'shapes', suite: 'capture_screen_shapes', summary: 'Touch play and menus at 4:3, 16:9 and 21:9' },
  { name: 'candy', suite: 'capture_candy_survival', summary: "Candy Survival's menu, a match, a rush and the results" },
  { name: 'platformer', suite: 'capture_platformer', summary: "The Platformer's menu, six levels and endings" },
  { name: 'runner', suite: 'capture_runner', summary: "The Runner's biomes, rocket, results and menu" },
  { name: 'lan', suite: 'capture_candy_lan', summary: "Candy Survival's lobby" },
  { name: 'characters', summary: 'A contact sheet of each character' },
  { name: 'arcade', summary: "The README's collage, from the gallery's pictures" },
];

/** Each name is SET or SET/PART. No names means every set. */
export function read_orders(names: string[]): Order[] {
  if (names.length === 0) return SETS.map((set) => ({ set }));
  return [...new Set(names.map((name) => name.trim().toLowerCase()))].map((name) => {
    const [set_name, ...rest] = name.split(/[/\\]/);
    const set = SETS.find((candidate) => candidate.name === set_name);
    if (!set)
      throw new UsageError(`There is no set "${set_name}". The sets: ${SETS.map((known) => known.name).join(', ')}.`);
    return { set, part: rest.join('_').replaceAll('-', '_') || undefined };
  });
}
