// Candy Survival's pictures. Sizes are in screen pixels at 1280x720, except the Hoppys', which are in his rig's.
import { type Clip, type Job, picture, sheet } from '../../tools/assets/index.ts';
import { arena } from '../candy_survival/arena.ts';
import { MARKS, ghost_icon } from '../candy_survival/marks.ts';
import { mekton } from '../candy_survival/mekton.ts';
import { logo, poster } from '../candy_survival/poster.ts';
import { RIVALS, portrait } from '../candy_survival/rivals.ts';
import { FLAVOURS, candy, tile } from '../candy_survival/sweets.ts';
import { drawn_clips } from '../hoppy/frames.ts';
import type { HoppyPalette } from '../hoppy/palette.ts';
import { type Clips, looping, once, still } from '../hoppy/pose.ts';
import { JAB } from '../hoppy/poses/combo.ts';
import { RUN, RUN_FPS, WALK_DOWN, WALK_UP } from '../hoppy/poses/running.ts';
import { CHEER, HOPPY_HEIGHT, HURT, IDLE } from '../hoppy/poses/standing.ts';
import { draw_hoppy } from '../hoppy/rig.ts';
import { Figure } from '../kit/figure.ts';
import { type Svg, at } from '../kit/svg.ts';
import { button } from '../shell/touch/controls.ts';

const FOLDER = 'candy-survival';
const PALETTES = Object.values(RIVALS);
const DIPS = [0, 0.3, 0.75, 1, 0.75, 0.3];

const POSES: Clips = {
  idle: looping(9, IDLE.slice(0, 6)),
  run: looping(RUN_FPS, RUN),
  walk_down: looping(RUN_FPS, WALK_DOWN),
  walk_up: looping(RUN_FPS, WALK_UP),
  knock: once(12, JAB),
  dazed: still(HURT),
  cheer: looping(5, CHEER),
};

const each = <Item>(items: Item[], draw: (item: Item) => Svg): Clip => ({
  frames: items.map((item) => () => draw(item)),
});

/** He is shown small, so his outline is heavier and has no rim light. */
const small_clips = (palette: HoppyPalette): Record<string, Clip> =>
  Object.fromEntries(
    Object.entries(POSES).map(([name, { poses, fps, loop }]) => [
      name,
      { ...each(poses, (pose) => draw_hoppy(new Figure(1.15), pose, { palette }).svg('none')), fps, loop },
    ]),
  );

const mekton_clips = FLAVOURS.flatMap((flavour): [string, Clip][] => [
  [flavour.name, { ...each(DIPS, (dip) => mekton(flavour, { dip, gape: 0.2, reach: 0.3 })), fps: 8, loop: true }],
  [
    `${flavour.name}_feast`,
    {
      ...each([0, 1], (dip) => mekton(flavour, { dip, gape: 1 - dip * 0.7, reach: 1, is_delighted: true })),
      fps: 8,
      loop: true,
    },
  ],
]);

export const JOBS: Job[] = [
  ...Object.entries(RIVALS).map(([name, palette]) =>
    sheet({
      path: `${FOLDER}/${name}`,
      cell: [224, 160],
      pivot: [112, 140],
      height: HOPPY_HEIGHT,
      scale: 1,
      clips: small_clips(palette),
    }),
  ),
  sheet({
    path: `${FOLDER}/winners`,
    cell: [224, 160],
    pivot: [112, 140],
    scale: 3,
    clips: Object.assign(
      {},
      ...Object.entries(RIVALS).map(([name, palette]) => drawn_clips({ [name]: still(CHEER.at(-1)!) }, { palette })),
    ),
  }),
  sheet({ path: `${FOLDER}/mekton`, cell: [160, 160], pivot: [80, 136], clips: Object.fromEntries(mekton_clips) }),
  sheet({
    path: `${FOLDER}/pieces`,
    cell: [128, 128],
    pivot: [64, 64],
    scale: 3,
    full_colour: true,
    clips: {
      tile: each(FLAVOURS, tile),
      candy: each(FLAVOURS, candy),
      portrait: each(PALETTES, portrait),
      ...Object.fromEntries(Object.entries(MARKS).map(([name, draw]) => [name, { frames: [draw] }])),
    },
  }),
  picture({ path: `${FOLDER}/arena.webp`, size: [1280, 720], scale: 1.5, quality: 86, opaque: true, draw: arena }),
  picture({ path: `${FOLDER}/poster.webp`, size: [1280, 720], scale: 1.25, quality: 84, opaque: true, draw: poster }),
  picture({ path: `${FOLDER}/logo.png`, size: [440, 170], scale: 2, draw: logo }),
  picture({
    path: `${FOLDER}/ghost_button.png`,
    size: [128, 128],
    scale: 2,
    draw: () => at(64, 64, button(['#a25bff', '#5c2ac0', '#d9b0ff'], ghost_icon())),
  }),
];
