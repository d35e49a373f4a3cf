// Finds the clips that the game plays among those of a maker's sheet. `npm run assets:add` uses it too.
import { range } from '../../../../core/math';

export interface ClipRow {
  name: string;
  /** What else artists call it, with spaces between. */
  aliases: string;
  /** What is shown in its place, nearest first. `CLIP:first`, `CLIP:last` and `CLIP:reversed` take part of one. */
  fallbacks: string;
  is_loop?: boolean;
}

/** Where the frames of one of the game's clips come from. */
export interface ClipSource {
  clip: string;
  /** The maker's clip, and which of its frames. */
  source: string;
  frames: int[];
  is_loop: boolean;
  is_fallback: boolean;
}

/** How tall a maker's actor stands unless it says otherwise, in rules pixels. Hoppy is 112. */
export const ENEMY_HEIGHT_PX: float = 104.0;
export const BOSS_HEIGHT_PX: float = 200.0;
/** Sheets of the actors' folder that show no actor. */
export const NOT_ACTORS: string[] = ['cards', 'items', 'projectiles', 'props'];

/** The clips that every enemy needs. */
export const ENEMY_CLIPS: ClipRow[] = [
  { name: 'idle', aliases: 'stand standing rest wait', fallbacks: 'hover move', is_loop: true },
  { name: 'move', aliases: 'walk walking run running moving fly crawl', fallbacks: 'hover dash', is_loop: true },
  { name: 'windup', aliases: 'anticipation telegraph prepare charge', fallbacks: 'cast attack:first' },
  { name: 'attack', aliases: 'attacking atk strike punch slash swing bite kick shoot', fallbacks: 'cast dash' },
  { name: 'hurt', aliases: 'hit takehit gethit damage damaged pain flinch', fallbacks: 'stunned defeat:first' },
  { name: 'stunned', aliases: 'stun dizzy dazed', fallbacks: 'hurt:last', is_loop: true },
  { name: 'grabbed', aliases: 'held', fallbacks: 'hurt:first stunned' },
  { name: 'airborne', aliases: 'knockback launched thrown fall falling', fallbacks: 'hurt leap' },
  { name: 'downed', aliases: 'knockdown knockeddown lying', fallbacks: 'defeat:last hurt:last' },
  { name: 'rising', aliases: 'rise getup standup', fallbacks: 'defeat:reversed hurt:reversed' },
  { name: 'defeat', aliases: 'defeated die death dying dead ko', fallbacks: 'downed hurt' },
];

/** Those, and the clips of traits and of bosses. */
export const ACTOR_CLIPS: ClipRow[] = [
  ...ENEMY_CLIPS,
  { name: 'dodge', aliases: 'roll evade', fallbacks: 'leap move' },
  { name: 'block', aliases: 'guard parry shield', fallbacks: '' },
  { name: 'heal', aliases: '', fallbacks: 'cast windup' },
  { name: 'primed', aliases: 'fuse', fallbacks: 'windup' },
  { name: 'leap', aliases: 'jump', fallbacks: 'windup attack:first' },
  { name: 'dash_windup', aliases: '', fallbacks: 'windup attack:first' },
  { name: 'dash', aliases: '', fallbacks: 'attack move', is_loop: true },
  { name: 'cast', aliases: 'spell', fallbacks: 'windup attack' },
  { name: 'hover', aliases: 'float', fallbacks: 'move', is_loop: true },
  { name: 'shelter', aliases: '', fallbacks: 'block windup' },
  { name: 'exposed', aliases: '', fallbacks: 'stunned hurt', is_loop: true },
  { name: 'reel', aliases: '', fallbacks: 'hurt' },
  { name: 'resolved', aliases: '', fallbacks: 'defeat' },
];

/** A clip drawn for one of these directions is used only when there is no other. */
const OTHER_DIRECTIONS: string[] = ['left', 'up', 'down', 'back', 'front'];

/** `GoblinWalk 2` is `goblin` and `walk`. */
function words_of(name: string): string[] {
  let spaced = '';
  let follows_small_letter = false;
  for (const letter of name) {
    const is_small = letter !== letter.toUpperCase();
    const is_capital = letter !== letter.toLowerCase();
    if (is_capital && follows_small_letter) spaced += ' ';
    spaced += is_small || is_capital ? letter.toLowerCase() : ' ';
    follows_small_letter = is_small;
  }
  return spaced.split(' ').filter((word) => word !== '');
}

/** How well a maker's name fits a row; 0 for not at all. A longer match wins, so `dash_windup` is no `windup`. */
function fit_of(name: string, row: ClipRow): int {
  const words = words_of(name);
  const spellings = [row.name.replaceAll('_', ''), ...row.aliases.split(' ')];
  let best: int = 0;
  for (const start of range(words.length)) {
    for (const end of range(start + 1, words.length + 1)) {
      const rank = spellings.indexOf(words.slice(start, end).join(''));
      if (rank < 0) continue;
      const rest = [...words.slice(0, start), ...words.slice(end)];
      const faces_away = rest.some((word) => OTHER_DIRECTIONS.includes(word));
      best = Math.max(best, 100_000 - 1000 * rest.length - (faces_away ? 100 : 0) - rank);
    }
  }
  return best;
}

/** The maker's name for each row that has one. A name goes to the row that it fits best. */
export function match_names(names: readonly string[], rows: readonly ClipRow[]): Map<string, string> {
  const matches = new Map<string, string>();
  const best_fits = new Map<string, int>();
  for (const name of names) {
    let clip = '';
    let fit: int = 0;
    for (const row of rows) {
      const row_fit = fit_of(name, row);
      if (row_fit <= fit) continue;
      clip = row.name;
      fit = row_fit;
    }
    if (fit <= (best_fits.get(clip) ?? 0)) continue;
    matches.set(clip, name);
    best_fits.set(clip, fit);
  }
  return matches;
}

function part_of(frame_count: int, part: string): int[] {
  if (part === 'first') return [0];
  if (part === 'last') return [frame_count - 1];
  const frames: int[] = [];
  for (const frame of range(frame_count)) frames.push(part === 'reversed' ? frame_count - 1 - frame : frame);
  return frames;
}

/** A source for each of `ACTOR_CLIPS`, given the frame count of each of the maker's clips. None may be empty. */
export function find_sources(frame_counts: Map<string, int>): ClipSource[] {
  const names = [...frame_counts.keys()];
  const matches = match_names(names, ACTOR_CLIPS);
  const matched = [...matches.values()];
  const sources: ClipSource[] = [];
  for (const row of ACTOR_CLIPS) {
    const choices = [row.name, ...row.fallbacks.split(' ')];
    const choice = choices.find((candidate) => matches.has(candidate.split(':')[0])) ?? '';
    const parts = choice.split(':');
    // The last resort is what `idle` shows, and for `idle` itself a clip of no known name.
    const last_resort =
      sources.length > 0 ? sources[0].source : (names.find((name) => !matched.includes(name)) ?? names[0]);
    const source = matches.get(parts[0]) ?? last_resort;
    sources.push({
      clip: row.name,
      source,
      frames: part_of(frame_counts.get(source)!, parts.length > 1 ? parts[1] : ''),
      is_loop: row.is_loop === true,
      is_fallback: choice !== row.name,
    });
  }
  return sources;
}
