// The electrical props: the kiosk, the IDE terminal and the server rack.
import { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, oval, poly, times } from '../../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, RED, STEEL, TEAL } from '../../kit/palette.ts';
import { type Svg, glow } from '../../kit/svg.ts';
import {
  type DamageState,
  HOLLOW,
  PROP_LINE,
  cracks,
  cuboid,
  flame,
  legend,
  screen,
  shard,
  short_circuit,
  smoke,
  sticky_note,
  torn_cable,
} from './parts.ts';

const KIOSK: Material = ['#8a72f0', '#4a38a8', '#cfc2ff'];
const AWNING: Material = ['#ff4f9e', '#bd1f82', '#ffb3d4'];
const BEIGE: Material = ['#f2e3c0', '#a98b96', '#fffbe8'];
const DESK: Material = ['#22b8b0', '#14688c', '#8ff5dc'];
const RACK: Material = ['#6a8cf0', '#3440a0', '#c2d6ff'];
const BANKNOTE: Material = ['#8ff59a', '#35b06e'];

function banknote(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () =>
    figure.part(blob('-5,0! 5,0! 5.5,6 7,11! -3,11! -4.5,6'), BANKNOTE, {
      shade: 1.2,
      cast: 1,
      inside: () => figure.text('$', 0.8, 8.4, 8, '#14684f'),
    }),
  );
}

function kiosk_head(figure: Figure, state: DamageState): void {
  const [colour, lines] = (
    {
      intact: ['#1560e8', ['CACHE', 'ONLY']],
      damaged: ['#d9245f', ['CACHE', 'MISS']],
      broken: ['#2a2a6a', ['CACHE', 'CLEARED']],
    } as const
  )[state];
  const face = (): void =>
    screen(figure, [-16.5, -29, 33, 24], colour, () => {
      legend(figure, [...lines], 0, -18, state === 'broken' ? 7.6 : 9.6, state === 'broken' ? '#9d95e6' : '#ffffff');
      if (state !== 'intact') cracks(figure, [-17, -4], -40, 12, INK);
    });
  cuboid(figure, [40, 34, 8], KIOSK, face, 2);
  if (state === 'broken') return;
  figure.at([0, -33], state === 'damaged' ? -10 : 0, 1, () =>
    cuboid(figure, [48, 11, 8], AWNING, () => figure.text('A.T.M.', 0, -2.2, 8.6, '#fff6e6', { font: 'sign' }), -2),
  );
}

export function kiosk(state: DamageState): Svg {
  const figure = new Figure(PROP_LINE);
  figure.at([3, 1], 0, 1, () => cuboid(figure, [42, 6, 9], GUNMETAL, undefined, -2));
  if (state === 'broken') {
    torn_cable(figure, '-8,-14 -12,-28 -21,-31', RED);
    figure.part(poly('-17,-6 14,-6 14,-19 8,-14 3,-24 -4,-16 -11,-25 -17,-19', 0.8), KIOSK, { shade: 5 });
    figure.at([12, 0], 14, 0.88, () => kiosk_head(figure, state));
    banknote(figure, [-20, -4], 70);
    banknote(figure, [-12, -3], -50);
    shard(figure, [37, 3], 10, 4, AWNING);
    figure.front = short_circuit(-22, -32);
    return figure.svg();
  }
  const is_damaged = state === 'damaged';
  const slot = (): void => {
    figure.part(box(-10, -22, 20, 6, 2), GOLD, { shade: 1, inside: () => figure.flat(box(-7.5, -20, 15, 2, 1), INK) });
    if (is_damaged) cracks(figure, [-14, -3], -25, 19);
  };
  figure.at([3, -5], is_damaged ? -3 : 0, 1, () => {
    cuboid(figure, [28, 32, 7], KIOSK, slot, 2);
    banknote(figure, [0, -19], is_damaged ? -24 : 0);
    if (is_damaged) torn_cable(figure, '16,-44 28,-42 31,-30', TEAL);
    figure.at([0, -36], is_damaged ? -8 : 0, 1, () => kiosk_head(figure, state));
    figure.part(poly('-22,-39 20,-39 27,-31 26,-28 -20,-28 -23,-32', 1.5), STEEL, {
      shade: 3,
      inside: () =>
        times(6, (key) =>
          figure.part(box(-14 + key * 6, -36.6, 4.4, 3.2, 1), key === 5 ? RED : KIOSK, { shade: 0, ink: 0.3 }),
        ),
    });
  });
  if (is_damaged) figure.front = short_circuit(33, -35);
  return figure.svg();
}

function rubber_duck(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () => {
    figure.part(poly('7,-14 14,-13 12,-10 7,-10', 1.4), ['#ff7a2e', '#d94f24'], { shade: 1 });
    figure.part(blob('-10,-10! -4,-8 -0.5,-9! -1,-14 4,-18 9,-14 7,-8.5! 9,-4 4,0 -6,-1'), GOLD, { shade: 2.2 });
    figure.stroke('-4,-5.5 -1,-3 3,-4.5', 1, '#c0661e');
    figure.flat(oval(5.4, -14, 1, 1.4), INK);
  });
}

function code_lines(figure: Figure): void {
  const rows: [indent: number, length: number, colour: string][] = [
    [0, 9, '#ff4f9e'],
    [3, 14, '#35e6ff'],
    [3, 8, '#ffd52e'],
  ];
  rows.forEach(([indent, length, colour], row) => {
    figure.flat(box(-14 + indent, -29 + row * 3.8, length, 2, 1), colour);
    figure.flat(box(-12 + indent + length, -29 + row * 3.8, 10 - row * 2, 2, 1), '#d9fbff');
  });
  figure.text('0 BUGS*', 0, -10.6, 8.4, '#7dff8a');
}

function monitor(figure: Figure, state: DamageState): void {
  const show = (): void => {
    if (state === 'intact') return code_lines(figure);
    legend(
      figure,
      state === 'damaged' ? ['99', 'BUGS'] : ['CORE', 'DUMPED'],
      0,
      -20,
      state === 'damaged' ? 10.5 : 8,
      state === 'damaged' ? '#ffffff' : '#9d95e6',
    );
    cracks(figure, [-17, -32], 30, 14, '#d9fbff');
  };
  cuboid(
    figure,
    [42, 36, 11],
    BEIGE,
    () => {
      screen(figure, [-17.5, -32, 35, 25], { intact: '#12404f', damaged: '#1560e8', broken: '#2a2a6a' }[state], show);
      figure.flat(oval(15, -3.6, 1.4), state === 'intact' ? '#2fd66a' : RED[0]);
      times(4, (vent) => figure.flat(box(-15 + vent * 3, -5, 1.4, 3), BEIGE[1]));
    },
    1.5,
  );
}

function keyboard(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () =>
    figure.part(poly('-17,-5 14,-5 19,2 18,4 -15,4 -17,1', 1.2), BEIGE, {
      shade: 1.8,
      inside: () =>
        times(14, (key) =>
          figure.flat(
            box(-13 + (key % 7) * 3.9 + (key > 6 ? 1.6 : 0), key > 6 ? -0.6 : -3.4, 2.9, 2, 0.5),
            key ? GUNMETAL[1] : RED[0],
          ),
        ),
    }),
  );
}

export function ide_terminal(state: DamageState): Svg {
  const figure = new Figure(PROP_LINE);
  if (state === 'broken') {
    figure.at([-12, -3], 20, 1, () => cuboid(figure, [40, 5, 9], DESK));
    figure.at([10, 2], -9, 0.86, () => monitor(figure, state));
    rubber_duck(figure, [8, -32], -9);
    keyboard(figure, [-17, 1], 6);
    shard(figure, [35, 2], 30, 4, BEIGE);
    figure.behind = smoke(-16, -30);
    return figure.svg();
  }
  const is_damaged = state === 'damaged';
  figure.part(poly('-27,-30 -22,-30 -24,-3 -28,-3', 1), GUNMETAL, { shade: 3 });
  const drawers = (): unknown =>
    ['src', 'tmp'].map((name, row) =>
      figure.part(box(-9, -24 + row * 11.5, 19, 9.5, 1.5), DESK, {
        shade: 1,
        ink: 0.5,
        inside: () => figure.text(name, 0.5, -17 + row * 11.5, 7, '#0c3558', { font: 'mono' }),
      }),
    );
  figure.at([15, 1], 0, 1, () => cuboid(figure, [24, 30, 8], DESK, drawers));
  figure.part(
    poly(is_damaged ? '-21,-28 -15,-28 -11,-13 -17,2 -21,2 -17,-13' : '-21,-28 -15,-28 -17,2 -21,2', 1),
    STEEL,
    { shade: 2 },
  );
  figure.at([3, -26], is_damaged ? -5 : 0, 1, () => {
    cuboid(figure, [56, 5, 9], DESK);
    figure.part(poly('-12,-7 8,-7 5,-14 -9,-14', 1), BEIGE, { shade: 5 });
    figure.at([2, -12], is_damaged ? 13 : 0, 1, () => {
      monitor(figure, state);
      rubber_duck(figure, [2, -38], is_damaged ? 16 : 0);
    });
    keyboard(figure, is_damaged ? [-22, 3] : [0, -5], is_damaged ? -50 : 0);
  });
  if (is_damaged) figure.behind = smoke(-22, -72);
  return figure.svg();
}

function blade(figure: Figure, y: number, light: string): void {
  figure.part(box(-17, y, 34, 9, 1.4), STEEL, {
    shade: 1.8,
    ink: 0.5,
    inside() {
      times(5, (vent) => figure.flat(box(-13 + vent * 3, y + 2, 1.5, 4.4, 0.6), GUNMETAL[1]));
      figure.flat(box(3.5, y + 2, 12, 4.6, 2), INK);
      [light, light, '#35e6ff'].forEach((colour, lamp) => figure.flat(oval(6 + lamp * 3.5, y + 4.3, 1.2), colour));
    },
  });
}

function status_display(figure: Figure, y: number, words: string, colour: string): void {
  screen(figure, [-17, y, 34, 13], '#12204a', () => {
    figure.raw(glow(0, y + 6, 20, 9, colour, 0.4));
    figure.text(words, 0, y + 10, 9.6, colour);
  });
}

export function server_rack(state: DamageState): Svg {
  const figure = new Figure(PROP_LINE);
  if (state === 'broken') {
    figure.behind = flame(-8, -24, 1.05) + flame(11, -24, 0.7);
    figure.part(poly('-28,-4 -18,1 24,1 24,-33 17,-25 10,-29 2,-22 -7,-27 -18,-23 -23,-38 -28,-30', 0.8), RACK, {
      shade: 8,
      inside: () => figure.at([5, -2], 0, 1, () => status_display(figure, -19, '404', '#9d95e6')),
    });
    figure.at([17, 1], -7, 0.8, () => blade(figure, -4, GUNMETAL[0]));
    torn_cable(figure, '22,-12 31,-13 33,-3 39,0', GOLD);
    sticky_note(figure, [-24, -8], -14, ['THIS IS', 'FINE']);
    return figure.svg();
  }
  const is_damaged = state === 'damaged';
  const front = (): void => {
    figure.part(box(-19, -69, 38, 64, 2), HOLLOW, { shade: -2 });
    figure.text('PROD', 0, -71.5, 10, '#ffffff', { font: 'sign' });
    status_display(figure, -67, is_damaged ? '503' : '200 OK', is_damaged ? '#ff5470' : '#7dff8a');
    times(4, (row) => (is_damaged && row === 1) || blade(figure, -51 + row * 11.2, is_damaged ? '#ff5470' : '#7dff8a'));
    if (is_damaged) cracks(figure, [23, -82], 115, 15);
  };
  for (const x of [-22, -12, 18]) figure.part(box(x - 3, x < -20 ? -8 : -4, 8, 6, 1.5), GUNMETAL, { shade: 1.5 });
  figure.at([5, -2], is_damaged ? -4 : 0, 1, () => {
    figure.part(blob('-12,-84! -11,-93 -6,-96 -1,-93 0,-84!'), is_damaged ? RED : TEAL, { shade: 2 });
    cuboid(figure, [44, 82, 11], RACK, front, 1.5);
    torn_cable(figure, '-28,-68 -35,-54 -33,-38 -27,-44', GOLD);
    torn_cable(figure, is_damaged ? '-27,-56 -36,-40 -41,-22' : '-27,-56 -34,-32 -31,-17 -26,-22', AWNING);
    if (is_damaged) figure.at([10, -37], 17, 1.05, () => blade(figure, 0, '#ff5470'));
    sticky_note(figure, [14, is_damaged ? -12 : -17], is_damaged ? 22 : -8, ['DO NOT', 'TOUCH']);
  });
  figure.behind = is_damaged
    ? glow(-7, -92, 18, 16, '#ff5470', 0.7) + smoke(14, -88)
    : glow(-1, -92, 14, 12, TEAL[0], 0.5);
  if (is_damaged) figure.front = short_circuit(-38, -20);
  return figure.svg();
}
