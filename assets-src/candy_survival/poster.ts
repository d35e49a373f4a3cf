// The menu's picture and the game's logo.
import { form, layers, veil } from '../code_city/districts/scenery/brush.ts';
import type { Pose } from '../hoppy/pose.ts';
import { draw_hoppy } from '../hoppy/rig.ts';
import { Figure } from '../kit/figure.ts';
import { box, oval, star, times } from '../kit/geometry.ts';
import { text } from '../kit/lettering.ts';
import { INK } from '../kit/palette.ts';
import { between, seeded_random } from '../kit/random.ts';
import { type Svg, at, fill, glow } from '../kit/svg.ts';
import { HAYMAKER, LEAP, SPRINT } from '../shell/cast.ts';
import { land, lollipop, sprinkle } from './land.ts';
import { mekton } from './mekton.ts';
import { RIVALS } from './rivals.ts';
import { FLAVOURS, candy, tile } from './sweets.ts';

const rival = (name: string, pose: Pose): Svg => draw_hoppy(new Figure(0.8), pose, { palette: RIVALS[name] }).svg();

const stack = (colour: number, count: number): Svg =>
  layers(
    times(count, (level) => at(14 - level * level * 0.9, -100 - level * 14, candy(FLAVOURS[colour]), 1.15, level * -5)),
  );

export function poster(): Svg {
  const random = seeded_random(21);
  return layers(
    land(400),
    at(880, 330, fill(star(0, 0, 900, 120, 14), '#ffffff', 0.1)),
    glow(880, 300, 340, 300, '#fff0b0', 0.6),
    form(oval(880, 700, 470, 190), '#ff5fb4', 16),
    form(oval(880, 706, 420, 164), '#683846', -10),
    times(26, () => sprinkle(random, between(random, 560, 1200), between(random, 600, 716))),
    at(880, 560, mekton(FLAVOURS[0], { dip: 0.5, gape: 0.9, reach: 1 }, 0.8), 3.3),
    times(12, (index, share) =>
      at(
        560 + share * 660,
        190 - Math.sin(share * Math.PI) * 110 + between(random, -40, 40),
        tile(FLAVOURS[index % 4]),
        between(random, 1.3, 2),
        between(random, -30, 30),
      ),
    ),
    at(1190, 500, rival('plum', LEAP), 1.7, 8, true),
    at(590, 590, rival('mint', HAYMAKER), 1.75),
    at(1110, 690, rival('berry', SPRINT) + stack(1, 3), 2.05, 0, true),
    at(730, 706, rival('hoppy', { ...SPRINT, face: 'eager' }) + stack(2, 5), 2.2),
    veil(box(0, 0, 600, 720), '#150836', [0.9, 0.8, 0.55, 0], true),
  );
}

/** 440 by 170. */
export function logo(): Svg {
  const lettering = (lift: number, top: string, bottom: string, ink: number): Svg =>
    text('SURVIVAL', 224, 150 + lift, 66, bottom, { ink, track: 2 }) +
    at(214, 76 + lift, text('Candy', 0, 0, 72, top, { font: 'script', ink }), 1, -5);
  return layers(
    at(70, 140, lollipop(84, 30, '#2fd9b8'), 1, -14),
    FLAVOURS.map((flavour, index) =>
      at([352, 392, 402, 36][index], [40, 72, 122, 128][index], tile(flavour), 1.15, index * 14 - 16),
    ),
    lettering(5, INK, INK, 8),
    lettering(0, '#ff8ad0', '#fff07a', 6),
  );
}
