// The people of Brightwater Bay. They are only ever seen from the chest up, so none is mistaken for a fighter.
import { layers } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly } from '../../../kit/geometry.ts';
import { type Svg, at, fill, squash } from '../../../kit/svg.ts';
import { NAVY, ORANGE, PAPER, PEN, PINK, TOMATO, shaded, sunlit } from './colours.ts';
import { clump, flat, solid, spot, stroke } from './pen.ts';

export type Species = 'bear' | 'bird' | 'cat' | 'dog' | 'mouse' | 'pig';
export type Mood = 'glad' | 'agog' | 'calm';

export const mirrored = (half: Svg): Svg => half + squash(-1, 1, half);

const EARS: Record<Species, (fur: string) => Svg> = {
  bear: (fur) => flat(oval(16, -57, 8), fur) + spot(16, -57, 4, shaded(fur)),
  bird: (fur) => flat(blob('0,-56! 3,-72 9,-70 5,-56!'), fur),
  cat: (fur) => flat(poly('5,-56 21,-71 22,-46', 2), fur) + fill(poly('12,-55 19,-64 19,-51'), PINK),
  dog: (fur) => flat(blob('12,-58 27,-55 32,-32 22,-30'), shaded(fur, 0.45)),
  mouse: (fur) => flat(oval(20, -59, 13), fur) + spot(20, -59, 8, PINK),
  pig: (fur) => flat(poly('7,-57 25,-65 21,-46', 3), shaded(fur, 0.15)),
};

function face(species: Species, fur: string, mood: Mood): Svg {
  const open_eye = flat(oval(8, -43, 4.2, mood === 'agog' ? 6 : 4.6), PAPER) + spot(7.4, -42, 2.3);
  const eyes = mirrored(mood === 'calm' ? stroke('3,-43 8,-40 13,-43', 1.3) : open_eye);
  if (species === 'bird') return eyes + flat(poly('-7,-35 0,-39 7,-35 0,-25', 1), ORANGE);
  const mouth = mood === 'agog' ? fill(oval(0, -25, 3.4, 4.2), PEN) : stroke('-7,-28 0,-24 7,-28', 1.2);
  if (species === 'pig') return eyes + mouth + flat(oval(0, -34, 7, 4.4), PINK) + mirrored(spot(2.6, -34, 1.3));
  return eyes + fill(oval(0, -29, 11, 8), sunlit(fur, 0.6)) + fill(oval(0, -34, 3.8, 2.6), PEN) + mouth;
}

/** About 65 tall, standing on the origin. */
export const onlooker = (species: Species, fur: string, coat: string, mood: Mood = 'glad', hat: Svg = ''): Svg =>
  layers(
    solid(blob('-25,0! -20,-16 0,-23 20,-16 25,0!'), coat, 5, fill(poly('-7,-22 7,-22 0,-6'), PAPER)),
    mirrored(EARS[species](fur)),
    solid(blob('0,-59 17,-53 23,-34 13,-21 -13,-21 -23,-34 -17,-53'), fur, 4),
    face(species, fur, mood),
    at(0, -55, hat),
  );

export const chef_hat = (): Svg =>
  clump([box(-12, -14, 24, 14), oval(-12, -18, 9), oval(0, -23, 11), oval(12, -18, 9)], PAPER);

export const top_hat = (colour = NAVY): Svg =>
  solid(poly('-12,0 -15,-27 15,-27 12,0', 2), colour, 4, fill(box(-20, -10, 40, 6), TOMATO)) +
  flat(box(-22, -3, 44, 5, 2), colour);

export const peaked_cap = (colour = NAVY): Svg =>
  flat(poly('-16,1 -20,-13 20,-15 16,1', 3), colour) + flat(box(-17, 0, 38, 4, 2), PEN) + spot(0, -7, 3, PAPER);
