// The sky scrolls almost with the street, so that each room has weather of its own: fair, foul, then dark.
import { layers, random_at, veil } from '../../../code_city/districts/scenery/brush.ts';
import { box, oval, poly, star, times } from '../../../kit/geometry.ts';
import { mix } from '../../../kit/palette.ts';
import { between } from '../../../kit/random.ts';
import { type GradientStop, type Svg, at, fade, fill, glow, inked, line, ramp } from '../../../kit/svg.ts';
import { LILAC, NAVY, ORANGE, PAPER, PINK, PLUM, YELLOW } from '../comic/colours.ts';
import { umbrella } from '../comic/machines.ts';
import { cloud, sun } from '../comic/outdoors.ts';
import { halftone, rays } from '../comic/pen.ts';

type Weather = [fair: string, storm: string, eclipse: string];

/** Where along a layer the storm rises and is full, and where the eclipse begins and is total. */
const FRONTS = [0.26, 0.42, 0.56, 0.68];
const SKY: Weather = ['#55bdf7', '#4c5c94', '#23134f'];
const CLOUD_TOP: Weather = ['#ffffff', '#97a3cc', '#8d4d9c'];
const CLOUD_SHADOW: Weather = ['#cfe0fb', '#69739f', '#4a2a7c'];
const CLOUD_INK: Weather = ['#8fb0ea', '#454a80', '#2c1a5c'];
const ECLIPSE_X = 3136;

function colour_at(share: number, [fair, storm, eclipse]: Weather): string {
  const through = (from: number, to: number): number => Math.min(1, Math.max(0, (share - from) / (to - from)));
  return mix(mix(fair, storm, through(FRONTS[0], FRONTS[1])), eclipse, through(FRONTS[2], FRONTS[3]));
}

const weathered_cloud = (share: number, width: number, y: number, size: number, haze = 0): Svg => {
  const [lit, shadow, ink] = [CLOUD_TOP, CLOUD_SHADOW, CLOUD_INK].map((tones) =>
    mix(colour_at(share, tones), colour_at(share, SKY), haze),
  );
  return cloud(share * width, y, size, lit, shadow, ink);
};

/** The Baron's largest umbrella, seen from underneath, with the sun behind it. */
function eclipse(): Svg {
  const cover = star(0, 0, 104, 96, 10);
  const ribs = cover.filter((_, index) => index % 2 === 0).map((tip) => `M0 0L${tip}`);
  return layers(
    rays(0, 0, 700, 20, PINK, 0.1),
    glow(0, 0, 380, 300, '#ff7a8a', 0.6),
    fill(star(0, 0, 176, 116, 20), ORANGE) + fill(star(0, 0, 148, 112, 20, -81), YELLOW) + fill(oval(0, 0, 113), PAPER),
    fill(cover, '#1d1044') + line(ribs.join(''), PLUM, 2, 0.6) + fill(oval(0, 0, 7), PLUM),
  );
}

export function sky(width: number): Svg {
  const random = random_at(width);
  const whole = box(-40, -40, width + 80, 520);
  const stops = FRONTS.map((share): GradientStop => [share, colour_at(share, SKY)]);
  const stars = times(60, () =>
    fill(star(between(random, width * 0.66, width), between(random, 0, 300), between(random, 2, 6), 1, 4), PAPER, 0.8),
  );
  return layers(
    ramp(whole, stops, true),
    veil(box(-40, 150, width + 80, 300), '#ffd2b0', [0, 0.6]),
    fade(0.16, halftone(-40, width + 80, 150, -30, NAVY, 20)),
    rays(640, 150, 760, 16, PAPER, 0.14) + sun(640, 150, 46),
    stars,
    at(ECLIPSE_X, 196, eclipse()),
    times(7, (index, share) => weathered_cloud(0.37 + share * 0.24, width, 110 + (index % 2) * 50, 380, 0.45)),
  );
}

export function far(width: number): Svg {
  const random = random_at(width);
  const escorts = [
    [420, 226],
    [900, 190],
    [1270, 240],
    [3900, 210],
  ].map(([x, y]) => fade(0.6, at(x, y, umbrella(30, [PLUM, LILAC]), 1, between(random, -14, 14))));
  return layers(
    escorts,
    times(26, (_, share) => weathered_cloud(share, width, between(random, 370, 400), between(random, 280, 400), 0.35)),
  );
}

export function middle(width: number): Svg {
  const random = random_at(width);
  return layers(
    times(30, (_, share) => weathered_cloud(share, width, between(random, 440, 470), between(random, 300, 400))),
  );
}

export const lightning = (): Svg =>
  inked(poly('10,-120 44,-120 14,-44 40,-48 -2,30 18,28 -34,122 -16,48 -36,50 -8,-22 -30,-18'), '#fff6b8', 2, YELLOW);
