// The touch controls, and the bezel that fills a screen of another shape than 16:9.
import { type Job, SPRITE_TEXTURE, picture } from '../../tools/assets/index.ts';
import { GOLD, GUNMETAL, type Material, RED, TEAL } from '../kit/palette.ts';
import { type Svg, at } from '../kit/svg.ts';
import { TILE_SIDE, bezel_tile } from '../shell/touch/bezel.ts';
import { ICONS, button, stick_ball, stick_ring } from '../shell/touch/controls.ts';

const BLUE: Required<Material> = ['#3f8cff', '#2a45c2', '#a6d8ff'];
const ORCHID: Required<Material> = ['#c455ff', '#7429c9', '#f0b8ff'];

const centred = (name: string, side: number, draw: () => Svg): Job =>
  picture({
    path: `shell/touch/${name}.png`,
    texture: SPRITE_TEXTURE,
    size: [side, side],
    scale: 2,
    draw: () => at(side / 2, side / 2, draw()),
  });

export const JOBS: Job[] = [
  centred('attack', 128, () => button(RED, ICONS.fist())),
  centred('jump', 128, () => button(TEAL, ICONS.leap())),
  centred('pickup', 128, () => button(GOLD, ICONS.hand())),
  centred('dodge', 128, () => button(BLUE, ICONS.roll())),
  centred('special', 128, () => button(ORCHID, ICONS.star())),
  centred('down', 128, () => button(BLUE, at(0, -3, ICONS.leap(), 1, 180))),
  centred('pause', 128, () => button(GUNMETAL, ICONS.pause())),
  centred('stick_ring', 180, stick_ring),
  centred('stick_ball', 88, () => stick_ball(RED)),
  picture({ path: 'shell/bezel.png', size: [TILE_SIDE, TILE_SIDE], scale: 2, opaque: true, draw: bezel_tile }),
];
