// The two tunes that the campaign's tracks share, in any key.
import { read_note } from '../../../tools/audio/index.ts';
import { bars, hoppy_motif } from '../motif.ts';

type Mode = 'major' | 'minor';

const NAMES = ['C', 'Db', 'D', 'Eb', 'E', 'F', 'Gb', 'G', 'Ab', 'A', 'Bb', 'B'];

/** Turns a line whose notes are written `+N`, N semitones above `tonic`, into named notes. */
const above = (tonic: string, line: string): string =>
  line.replaceAll(/\+(\d+)/g, (_, semitones: string) => {
    const pitch = read_note(tonic) + Number(semitones);
    return `${NAMES[pitch % 12]}${Math.floor(pitch / 12) - 1}`;
  });

/**
 * The hero's theme, in four bars: Hoppy's motif, a flap of the cape, a climb, and the top.
 * Its chords are I | IV | bVI bVII | I, with I and IV minor in a minor key.
 */
export function hero_theme(tonic: string, mode: Mode): string {
  const [motif, sixth] = mode === 'major' ? ['+0 +4 +12 +11 +4 +7', '+9'] : ['+0 +3 +12 +10 +5 +7', '+8'];
  const cape = `${sixth}:3 +7:1 ${sixth} +12:6 ${sixth} +5`;
  return above(tonic, bars(hoppy_motif(motif), cape, '+3:3 +8:3 +12 +5:3 +10:3 +14', '+12:12 .:4'));
}

/** The same in eight bars of three, in the major, over I | I | IV | IV | bVI | bVII | I | I. */
export const hero_waltz = (tonic: string): string =>
  above(
    tonic,
    '+0:1 .:1 +4:1 .:1 +12:3 +11:3 +4 | +7:12 | +9:3 +7:1 +9 +12:6 | +9:6 +5:6 | ' +
      '+3:3 +8:3 +12:6 | +5:3 +10:3 +14:6 | +12:12 | +12:6 .:6',
  );

/** The Baron's two bars, over i | V: a rise, then a fall. Each bar's last note takes `hold`. */
export const baron_motif = (tonic: string, hold: number): string =>
  above(tonic, `+7:3 +7:1 +12:4 +15:${hold} | +14:3 +12:1 +11:4 +7:${hold}`);
