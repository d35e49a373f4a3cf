// The hub, the mode menu, the logo, the icons and the theme's fonts.
import { type Job, picture, sheet, text_file } from '../../tools/assets/index.ts';
import { times } from '../kit/geometry.ts';
import { at } from '../kit/svg.ts';
import { brawl_poster } from '../shell/brawl_poster.ts';
import { ATTRACT_LOOP, BEATEM_UP } from '../shell/cabinets/beatem_up.ts';
import { CANDY_SURVIVAL } from '../shell/cabinets/candy_survival.ts';
import { BULB_PHASES, HALO_SIZE, chasing_bulbs, halo } from '../shell/cabinets/lights.ts';
import { CABINET_SIZE, dark_glass, machine, on_tube } from '../shell/cabinets/machine.ts';
import { PLAIN } from '../shell/cabinets/plain.ts';
import { PLATFORMER } from '../shell/cabinets/platformer.ts';
import { RUNNER } from '../shell/cabinets/runner.ts';
import { WELCOME, hoppy } from '../shell/cast.ts';
import { THEME_FONTS, font_license, font_resource, prerendered_title_font } from '../shell/fonts.ts';
import { hall } from '../shell/hall.ts';
import { SIGN_SIZE, carrot_sign } from '../shell/hall_fittings.ts';
import { heroes_logo, heroes_poster } from '../shell/heroes_poster.ts';
import { ICON_SIZE, boot_splash, icon, icon_background, icon_foreground, icon_monochrome } from '../shell/icons.ts';
import { BRAWL_LOGO_SIZE, LOGO_SIZE, brawl_logo, logo } from '../shell/logo.ts';

const CABINETS = {
  beatem_up: BEATEM_UP,
  platformer: PLATFORMER,
  runner: RUNNER,
  candy_survival: CANDY_SURVIVAL,
  plain: PLAIN,
};
const ICONS = { icon, icon_background, icon_foreground, icon_monochrome };
const BACKDROP = { size: [1280, 720] as [number, number], scale: 1.5, opaque: true, quality: 92, mipmaps: false };

export const JOBS: Job[] = [
  ...Object.entries(THEME_FONTS).flatMap(([name, font]) => [
    text_file(`fonts/${name}.tres`, () => font_resource(font)),
    text_file(`fonts/${name}_license.txt`, () => font_license(font)),
  ]),
  prerendered_title_font('fonts/lilita_one_prerendered.woff2'),
  picture({ path: 'shell/hall.webp', ...BACKDROP, draw: hall }),
  picture({ path: 'shell/brawl_poster.webp', ...BACKDROP, draw: brawl_poster }),
  picture({ path: 'shell/heroes_poster.webp', ...BACKDROP, draw: heroes_poster }),
  picture({ path: 'shell/heroes_logo.png', size: BRAWL_LOGO_SIZE, scale: 2, draw: heroes_logo }),
  picture({ path: 'shell/logo.png', size: LOGO_SIZE, scale: 2, draw: logo }),
  picture({ path: 'shell/brawl_logo.png', size: BRAWL_LOGO_SIZE, scale: 2, draw: brawl_logo }),
  picture({ path: 'shell/carrot_sign.png', size: SIGN_SIZE, scale: 2, draw: carrot_sign }),
  picture({ path: 'shell/cabinets/dark_glass.png', size: [168, 128], scale: 2, draw: () => at(84, 64, dark_glass()) }),
  picture({ path: 'shell/halo.png', size: HALO_SIZE, draw: halo }),
  picture({ path: 'shell/boot_splash.png', size: [1280, 720], opaque: true, draw: boot_splash }),
  ...Object.entries(ICONS).map(([name, draw]) => picture({ path: `shell/icons/${name}.png`, size: ICON_SIZE, draw })),
  ...Object.entries(CABINETS).map(([name, design]) =>
    picture({ path: `shell/cabinets/${name}.png`, size: CABINET_SIZE, scale: 2, draw: () => machine(design) }),
  ),
  sheet({
    path: 'shell/cabinets/beatem_up_screen',
    cell: [168, 128],
    pivot: [84, 64],
    clips: { default: { fps: 5, loop: true, frames: ATTRACT_LOOP.map((draw) => () => on_tube(draw())) } },
  }),
  sheet({
    path: 'shell/cabinets/bulbs',
    cell: [224, 88],
    pivot: [112, 44],
    clips: { default: { fps: 7, loop: true, frames: times(BULB_PHASES, (phase) => () => chasing_bulbs(phase)) } },
  }),
  sheet({
    path: 'shell/host',
    cell: [130, 136],
    pivot: [64, 128],
    scale: 4,
    clips: { default: { fps: 9, loop: true, frames: WELCOME.map((pose) => () => hoppy(pose, 0.85, '#ffb8ec')) } },
  }),
];
