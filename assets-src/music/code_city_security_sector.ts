// Cold electro: a steady sequencer, and the Phrygian flat second.
import type { Beat, Score } from '../../tools/audio/index.ts';
import { MACHINE_KIT, ROLL, SNARE_FILL, TOM_FILL } from './drums.ts';
import { ACID_BASS, BELL, COLD_PAD, GLASS_LEAD, PLUCK, RISER, SQUARE } from './instruments.ts';
import { REST, bars, hoppy_motif, in_last_bar } from './motif.ts';

const MOTIF = hoppy_motif('C5 Eb5 C6 Bb5 F5 G5');
const SEQUENCER = '1 . 1 8 . 1 1 . 8 . 1 1 . 5 8 1';
const SCANNER = '1 5 8 1 5 8 1 5 10 1 5 10 1 5 8 5';

const ELECTRO: Beat = {
  kick: 'X... ..X. ..X. .... | X... ..X. ..X. .x..',
  snare: '.... X... .... X...',
  hat: 'x.xx x.xo x.xx x.o.',
  open_hat: '.... .... .... ..x.',
  rim: '...x .... .x.. ...x',
};

export default {
  key: 'C phrygian',
  tempo: 110,
  reverb_seconds: 2.2,
  parts: {
    lead: { patch: GLASS_LEAD, level: -0.5, reverb: 0.3, echo: 0.4 },
    siren: { patch: SQUARE, level: -1, reverb: 0.3, echo: 0.3 },
    bell: { patch: BELL, level: -5, pan: -0.3, reverb: 0.5, echo: 0.5 },
    scanner: { patch: PLUCK, low: 'G3', step: 1, gate: 0.6, level: -7, pan: 0.4, echo: 0.4, duck: 0.3 },
    pad: { patch: COLD_PAD, low: 'G3', gate: 1, level: -6.5, reverb: 0.45, duck: 0.55 },
    bass: { patch: ACID_BASS, low: 'F1', step: 1, gate: 0.75, level: -2, duck: 0.3 },
    riser: { patch: RISER, level: -11, reverb: 0.3 },
  },
  drums: { kit: MACHINE_KIT, level: -0.5, reverb: 0.12 },
  intro: [
    {
      name: 'handshake',
      chords: 'Cm | Cm | Dbmaj7 | Dbmaj7',
      lines: {
        pad: 'x:16',
        scanner: SCANNER,
        bell: 'G5:6 C6:10 | .:16 | Ab5:6 Db6:10 | .:16',
        bass: bars('1:4 .:12', '1:4 .:12', SEQUENCER, SEQUENCER),
        riser: in_last_bar(4, '1:16'),
      },
      beat: { kick: 'X... .... .... ....', rim: '...x ..x. .x.. x..x' },
      fill: SNARE_FILL,
    },
  ],
  loop: [
    {
      name: 'patrol',
      chords: 'Cm | Cm | Dbmaj7 | Cm | Cm | Cm7 | Bbm7 | Dbmaj7',
      lines: {
        lead: bars(
          MOTIF,
          '.:6 G5:1 Ab5:1 G5 Eb5 C5:4',
          hoppy_motif('Db5 F5 Db6 C6 G5 Ab5'),
          'G5:10 .:6',
          MOTIF,
          '.:6 G5 Bb5 C6 Eb6:4',
          'Db6:6 C6 Bb5:4 F5:4',
          'Ab5:6 F5 Db5:6 .',
        ),
        pad: 'x:16',
        bass: SEQUENCER,
      },
      beat: ELECTRO,
      fill: SNARE_FILL,
      crash: true,
    },
    {
      name: 'stealth',
      chords: 'Fm9 | Fm9 | Dbmaj7 | Gm7b5',
      lines: {
        bell: bars(hoppy_motif('F4 Ab4 F5 Eb5 Bb4 C5'), REST, 'F5:6 Ab5:6 C6:4', 'Db6:8 .:8'),
        pad: 'x:16',
        scanner: SCANNER,
        bass: '1:3 .:7 1 .:5',
        riser: in_last_bar(4, '1:16'),
      },
      beat: { kick: 'X... .... ..x. ....', clap: '.... .... X... ....', hat: 'o.o. o.oo o.o. o.oo' },
      fill: ROLL,
    },
    {
      name: 'intruder',
      chords: 'Abmaj7 | Bbm7 | Cm | Cm7 | Fm7 | Eb | Dbmaj7 | Bbm7',
      lines: {
        siren: bars(
          'Eb5:3 G5:3 C6:6 Bb5 G5',
          'F5:3 Ab5:3 Db6:6 C6 Bb5',
          'C6:6 G5 Eb5:4 F5 G5',
          'Bb5:4 G5:8 .:4',
          'Ab5:3 C6:3 Eb6:6 Db6 C6',
          'Bb5:3 G5:3 Eb5:6 F5 G5',
          'Ab5:6 F5 C6:4 Ab5:4',
          'F5:6 Eb5 Db5:8',
        ),
        pad: 'x:16',
        scanner: SCANNER,
        bass: '1 1 8 1 1 8 1 1 8 1 1 8 1 5 8 5',
      },
      beat: {
        kick: 'X... X... X... X...',
        clap: '.... X... .... X...',
        hat: 'xx.x xx.x xx.x xx.x',
        open_hat: '..x. ..x. ..x. ..x.',
      },
      fill: TOM_FILL,
      crash: true,
    },
    {
      name: 'lockdown',
      chords: 'Cm | Db | Cm | Db',
      lines: {
        lead: 'C6:1 .:2 C6:1 .:2 G5:1 .:9 | Db6:1 .:2 Db6:1 .:2 Ab5:1 .:3 F5 Ab5 F5',
        scanner: '8 . . 8 . . 5 . 8 . . 8 . . 5 .',
        bass: SEQUENCER,
      },
      beat: { ...ELECTRO, low_tom: '.... .... x..x ..x.' },
      fill: TOM_FILL,
      crash: true,
    },
  ],
} satisfies Score;
