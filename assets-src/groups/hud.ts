// Sizes are in screen pixels at 1280x720. Godot draws every name and number over these.
import { type Job, SPRITE_TEXTURE, picture } from '../../tools/assets/index.ts';
import { combo_burst, go_arrow, heart, portrait, rank_burst, review_failed_stamp } from '../code_city/hud/badges.ts';
import { pip, plate_banner, plate_boss, plate_player, plate_weapon } from '../code_city/hud/plates.ts';
import type { Point } from '../kit/geometry.ts';
import { type Svg, at } from '../kit/svg.ts';

/** The small ones stay lossless, which costs little. */
const LARGE = /^(plate_banner|plate_boss|rank_burst|review_failed_stamp)$/;

const hud_picture = (name: string, size: Point, draw: (size: Point) => Svg): Job =>
  picture({
    path: `code-city-brawl/hud/${name}.png`,
    size,
    scale: 2,
    draw: () => draw(size),
    texture: LARGE.test(name) ? SPRITE_TEXTURE : undefined,
  });

const centred = (name: string, size: Point, draw: () => Svg): Job =>
  hud_picture(name, size, () => at(size[0] / 2, size[1] / 2, draw()));

export const JOBS: Job[] = [
  centred('portrait', [112, 128], () => portrait(false)),
  centred('portrait_hurt', [112, 128], () => portrait(true)),
  centred('heart_full', [42, 40], () => heart(true)),
  centred('heart_empty', [42, 40], () => heart(false)),
  hud_picture('plate_player', [272, 60], plate_player),
  hud_picture('plate_weapon', [228, 38], plate_weapon),
  hud_picture('plate_boss', [640, 60], plate_boss),
  hud_picture('plate_banner', [720, 112], plate_banner),
  hud_picture('pip_full', [24, 18], () => pip(true)),
  hud_picture('pip_empty', [24, 18], () => pip(false)),
  centred('combo_burst', [228, 80], combo_burst),
  centred('go_arrow', [128, 80], go_arrow),
  centred('rank_burst', [224, 224], rank_burst),
  centred('review_failed_stamp', [512, 136], review_failed_stamp),
];
