// Names of notes, chords and keys. A pitch is a MIDI number: 60 is C4.

const LETTERS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };

/** Semitones above the root, in the order root, third, fifth, seventh, ninth. */
const QUALITIES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus4: [0, 5, 7],
  '6': [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  '7': [0, 4, 7, 10],
  '7sus4': [0, 5, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
  dim7: [0, 3, 6, 9],
  '9': [0, 4, 7, 10, 14],
  m9: [0, 3, 7, 10, 14],
  maj9: [0, 4, 7, 11, 14],
};

const MODES: Record<string, number[]> = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
};

/** A chord or a scale. */
export interface Tones {
  root: number;
  intervals: number[];
}

export const pitch_class = (pitch: number): number => ((pitch % 12) + 12) % 12;
export const to_hz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** The same note in the octave that starts at `low`. */
export const fold = (pitch: number, low: number): number => low + pitch_class(pitch - low);

export const includes = ({ root, intervals }: Tones, pitch: number): boolean =>
  intervals.some((interval) => pitch_class(root + interval) === pitch_class(pitch));

export function read_note(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note, such as F#4`);
  return LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (Number(match[3]) + 1);
}

function read_tones(name: string, what: string, kinds: Record<string, number[]>): Tones {
  const match = /^([A-G][#b]?)\s*(.*)$/.exec(name.trim());
  if (!match || !Object.hasOwn(kinds, match[2])) {
    const examples = Object.keys(kinds).map((kind) => (what === 'key' ? `C ${kind}` : `C${kind}`));
    throw new Error(`"${name}" is not a ${what}; the kinds are ${examples.join(', ')}`);
  }
  return { root: pitch_class(read_note(`${match[1]}4`)), intervals: kinds[match[2]] };
}

export const read_chord = (name: string): Tones => read_tones(name, 'chord', QUALITIES);
export const read_key = (name: string): Tones => read_tones(name, 'key', MODES);
