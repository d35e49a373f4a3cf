// Checks a score's named notes against its key and chords.
import { type Note, read_passage } from './notation.ts';
import { type Score, steps_per_bar } from './score.ts';
import { type Tones, includes, read_key } from './theory.ts';

/** A note this long is heard against the chord, and not as a step between two others. */
const HELD_STEPS = 3;

function fault_of({ pitch, steps, chord }: Note, key: Tones): string | null {
  if (includes(chord, pitch)) return null;
  if (!includes(key, pitch)) return 'is in neither the key nor the chord';
  if (steps >= HELD_STEPS && includes(chord, pitch - 1)) return 'is held a semitone above a note of the chord';
  return null;
}

export function find_clashes(score: Score): string[] {
  const key = read_key(score.key);
  return read_passage([...score.intro, ...score.loop], score).notes.flatMap((note) => {
    const fault = note.is_named ? fault_of(note, key) : null;
    return fault ? [`${note.where}: the note on sixteenth ${(note.step % steps_per_bar(score)) + 1} ${fault}`] : [];
  });
}
