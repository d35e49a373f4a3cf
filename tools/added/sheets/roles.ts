// Chooses, from a maker's drawings, the clips that the game plays for an actor or for a prop.
import {
  type ClipRow,
  ENEMY_CLIPS,
  ENEMY_HEIGHT_PX,
  find_sources,
  match_names,
} from '../../../ts-src/modes/beatem_up/view/actors/clip_names.ts';
import { type Raster, painted_bounds } from '../../assets/raster.ts';
import type { Frame } from './drawings.ts';

export interface PlayedClip {
  name: string;
  is_loop: boolean;
  frames: Frame[];
}

export interface Role {
  /** In rules pixels. */
  usual_height: number;
  /** What the rows of a grid are, if the maker does not say. */
  row_names: string[];
  /** The first clip is the one that is measured. */
  choose(drawn: Map<string, Frame[]>, name: string): { clips: PlayedClip[]; notes: string[] };
}

const PROP_STATES: ClipRow[] = [
  { name: 'intact', aliases: 'whole normal idle', fallbacks: '' },
  { name: 'damaged', aliases: 'damage cracked hit hurt', fallbacks: '' },
  { name: 'broken', aliases: 'break destroyed smashed wreck debris', fallbacks: '' },
];
/** How high the teeth of a wreck stand, as shares of the prop's height. */
const WRECK_TEETH = [0.2, 0.34, 0.14, 0.28, 0.18, 0.38, 0.16];

const note_list = (words: string, items: string[]): string[] =>
  items.length > 0 ? [`${words}: ${items.join(', ')}.`] : [];

function unused_note(drawn: Map<string, Frame[]>, used: (string | undefined)[]): string[] {
  const unused = [...drawn.keys()].filter((name) => !used.includes(name));
  return note_list(
    'Left out, as the game plays no such clip',
    unused.map((name) => JSON.stringify(name)),
  );
}

export const ACTOR: Role = {
  usual_height: ENEMY_HEIGHT_PX,
  row_names: ['idle', 'move', 'attack', 'hurt', 'defeat'],
  choose(drawn) {
    const sources = find_sources(new Map([...drawn].map(([name, frames]) => [name, frames.length])));
    const clips = sources.map(({ clip, source, frames, is_loop }) => ({
      name: clip,
      is_loop,
      frames: frames.map((index) => drawn.get(source)![index]),
    }));
    const own = sources.filter(({ is_fallback }) => !is_fallback);
    const missing = sources.slice(0, ENEMY_CLIPS.length).filter(({ is_fallback }) => is_fallback);
    const notes = [
      ...note_list(
        'Its clips',
        own.map(({ clip, source }) => (clip === source ? clip : `${clip} (${source})`)),
      ),
      ...note_list(
        'Missing clips fall back to the nearest',
        missing.map(({ clip, source }) => `${clip} (${source})`),
      ),
      ...unused_note(
        drawn,
        sources.map(({ source }) => source),
      ),
    ];
    return { clips, notes };
  },
};

/** Darker, and cut down to `teeth` if there are any. */
function worn({ raster }: Frame, brightness: number, teeth = [1]): Frame {
  const copy: Raster = { ...raster, pixels: Buffer.from(raster.pixels) };
  const body = painted_bounds(raster)!;
  for (let x = 0; x < body.width; x++) {
    const top = body.height - Math.ceil(body.height * teeth[Math.floor((x * teeth.length) / body.width)]);
    for (let y = 0; y < body.height; y++) {
      const start = 4 * ((body.y + y) * raster.width + body.x + x);
      if (y < top) copy.pixels.fill(0, start, start + 4);
      for (let channel = 0; channel < 3; channel++) copy.pixels[start + channel] *= brightness;
    }
  }
  return { raster: copy, duration: 1 };
}

export const PROP: Role = {
  usual_height: 70,
  row_names: PROP_STATES.map(({ name }) => name),
  choose(drawn, prop) {
    const names = match_names([...drawn.keys()], PROP_STATES);
    const [intact_name = [...drawn.keys()][0], ...other_names] = PROP_STATES.map(({ name }) => names.get(name));
    const frames = drawn.get(intact_name)!.filter(({ raster }) => painted_bounds(raster));
    let [damaged, broken] = [drawn.get(other_names[0]!)?.[0], drawn.get(other_names[1]!)?.at(-1)];
    // Two or three frames with no names are the states in order. More are an animation.
    if (drawn.size === 1 && frames.length === 2) [damaged, broken] = [undefined, frames[1]];
    if (drawn.size === 1 && frames.length === 3) [, damaged, broken] = frames;
    const states = [frames[0], damaged ?? worn(frames[0], 0.7), broken ?? worn(frames[0], 0.6, WRECK_TEETH)];
    const made = [...(damaged ? [] : ['damaged']), ...(broken ? [] : ['broken'])];
    return {
      clips: states.map((frame, index) => ({
        name: `${prop}_${PROP_STATES[index].name}`,
        is_loop: false,
        frames: [frame],
      })),
      notes: [
        ...note_list('Missing clips are made from intact', made),
        ...unused_note(drawn, [intact_name, ...other_names]),
      ],
    };
  },
};
