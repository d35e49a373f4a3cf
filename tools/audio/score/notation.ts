// Reads a score's text into notes and drum strokes. Time is counted in steps, which are sixteenths.
import { type Beat, type Part, type Score, type Section, steps_per_bar } from './score.ts';
import { type Tones, fold, read_chord, read_note } from './theory.ts';

export interface Note {
  part: string;
  step: number;
  steps: number;
  pitch: number;
  velocity: number;
  chord: Tones;
  /** Given by name, and not taken from the chord. */
  is_named: boolean;
  /** Its section, part and bar, for messages. */
  where: string;
}

export interface Stroke {
  drum: string;
  step: number;
  velocity: number;
}

export interface Passage {
  steps: number;
  notes: Note[];
  strokes: Stroke[];
}

const STROKES: Record<string, number> = { X: 1, x: 0.7, o: 0.35, '.': 0 };
/** Which of a chord's tones each degree means, and how many octaves up. */
const DEGREES: Record<string, [tone: number, octaves: number]> = {
  1: [0, 0],
  3: [1, 0],
  5: [2, 0],
  7: [3, 0],
  8: [0, 1],
  10: [1, 1],
  12: [2, 1],
  15: [0, 2],
};

const bars_of = (line: string): string[] => line.split('|').map((bar) => bar.trim());
const words_of = (bar: string): string[] => bar.split(/\s+/);

function at<Result>(where: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(`${where}: ${(error as Error).message}`, { cause: error });
  }
}

function pitches_of(symbol: string, { root, intervals }: Tones, low: number): number[] {
  if (symbol === '.') return [];
  // A ninth chord leaves its root to the bass.
  if (symbol === 'x') return intervals.slice(-4).map((interval) => fold(root + interval, low));
  if (!Object.hasOwn(DEGREES, symbol)) return [read_note(symbol)];
  const [tone, octaves] = DEGREES[symbol];
  return [fold(root, low) + (intervals[tone] ?? 12) + 12 * octaves];
}

/** Notes on the beat are louder than those between beats. */
const velocity_at = (step: number): number => (step % 4 === 0 ? 1 : step % 2 === 0 ? 0.92 : 0.84);

function read_bar(bar: string, part: Part, chords: Tones[], bar_steps: number): Omit<Note, 'part' | 'where'>[] {
  let next_step = 0;
  const notes = words_of(bar).flatMap((word) => {
    const [symbol, length] = word.split(':');
    const [step, steps] = [next_step, Number(length ?? part.step ?? 2)];
    if (!Number.isInteger(steps) || steps < 1) throw new Error(`the length in "${word}" is not a number of sixteenths`);
    next_step += steps;
    const chord = chords[Math.floor(((step % bar_steps) * chords.length) / bar_steps)];
    return pitches_of(symbol, chord, read_note(part.low ?? 'C4')).map((pitch) => ({
      step,
      steps,
      chord,
      pitch: pitch + (part.transpose ?? 0),
      velocity: velocity_at(step),
      is_named: /^[A-G]/.test(symbol),
    }));
  });
  if (next_step !== bar_steps) throw new Error(`it lasts ${next_step} sixteenths, not ${bar_steps}`);
  return notes;
}

/** The bar of a line that repeats to fill its section. */
function bar_in(line: string, bar: number, section_bars: number): string {
  const bars = bars_of(line);
  if (section_bars % bars.length !== 0) throw new Error(`${bars.length} bars do not fill a section of ${section_bars}`);
  return bars[bar % bars.length];
}

function read_grid(drum: string, grid: string, bar_steps: number): Stroke[] {
  const marks = [...grid.replaceAll(/\s/g, '')];
  if (marks.length !== bar_steps || !marks.every((mark) => mark in STROKES)) {
    throw new Error(`"${grid}" is not ${bar_steps} of X, x, o and .`);
  }
  return marks.map((mark, step) => ({ drum, step, velocity: STROKES[mark] })).filter(({ velocity }) => velocity > 0);
}

function add_section(passage: Passage, section: Section, score: Score): void {
  const chords = at(section.name, () => bars_of(section.chords).map((bar) => words_of(bar).map(read_chord)));
  const bar_steps = steps_per_bar(score);
  for (const bar of chords.keys()) {
    const start = passage.steps;
    passage.steps += bar_steps;
    for (const [part, line] of Object.entries(section.lines)) {
      const where = `${section.name}, ${part}, bar ${bar + 1}`;
      if (!score.parts[part]) throw new Error(`${where}: the score has no such part`);
      const notes = at(where, () =>
        read_bar(bar_in(line, bar, chords.length), score.parts[part], chords[bar], bar_steps),
      );
      passage.notes.push(...notes.map((note) => ({ ...note, part, where, step: start + note.step })));
    }
    const beat: Beat = { ...((bar === chords.length - 1 && section.fill) || section.beat) };
    if (bar === 0 && section.crash) beat.crash = 'X'.padEnd(bar_steps, '.');
    for (const [drum, line] of Object.entries(beat)) {
      const where = `${section.name}, ${drum}, bar ${bar + 1}`;
      if (!score.drums?.kit[drum]) throw new Error(`${where}: the kit has no such drum`);
      const strokes = at(where, () => read_grid(drum, bar_in(line, bar, chords.length), bar_steps));
      passage.strokes.push(...strokes.map((stroke) => ({ ...stroke, step: start + stroke.step })));
    }
  }
}

export function read_passage(sections: Section[], score: Score): Passage {
  const passage: Passage = { steps: 0, notes: [], strokes: [] };
  for (const section of sections) add_section(passage, section, score);
  return passage;
}
