// Everything in Code City that is neither an actor nor scenery.
import { type Job, SPRITE_TEXTURE, sheet } from '../../tools/assets/index.ts';
import * as impacts from '../code_city/effects/impacts.ts';
import * as lights from '../code_city/effects/lights.ts';
import { CONFETTI, DEBRIS } from '../code_city/effects/pieces.ts';
import * as warnings from '../code_city/effects/warnings.ts';
import { load_weapons } from '../hoppy/weapon_files.ts';
import { each_looped, looped, once, prop_clips, still } from '../code_city/props/clips.ts';
import * as items from '../code_city/props/items.ts';
import { ide_terminal, kiosk, server_rack } from '../code_city/props/machines.ts';
import type { Prop } from '../code_city/props/parts.ts';
import * as projectiles from '../code_city/props/projectiles.ts';
import { crate, pillar, scaffolding } from '../code_city/props/structures.ts';

const PROPS: Record<string, Prop> = { kiosk, ide_terminal, server_rack, crate, pillar, scaffolding };
const WEAPONS = Object.entries(await load_weapons('code_city'));

export const JOBS: Job[] = [
  sheet({
    path: 'code-city-brawl/props',
    texture: SPRITE_TEXTURE,
    cell: [128, 144],
    pivot: [64, 126],
    clips: prop_clips(PROPS),
  }),
  sheet({
    path: 'code-city-brawl/items',
    full_colour: true,
    cell: [160, 88],
    pivot: [80, 72],
    clips: {
      coffee: still(items.coffee),
      token: looped(6, 10, (phase) => items.token(phase * 180)),
      approval_shield: still(items.approval_shield),
      speed: still(items.speed),
      confused: still(items.confused),
      slow: still(items.slow),
      strength_down: still(items.strength_down),
      ...Object.fromEntries(WEAPONS.map(([name, weapon]) => [name, still(() => items.dropped_weapon(weapon))])),
    },
  }),
  sheet({
    path: 'code-city-brawl/projectiles',
    texture: SPRITE_TEXTURE,
    full_colour: true,
    cell: [128, 128],
    pivot: [64, 64],
    clips: {
      ...each_looped(4, 14, projectiles),
      parcel: looped(8, 14, projectiles.parcel),
    },
  }),
  sheet({
    path: 'code-city-brawl/warnings',
    texture: SPRITE_TEXTURE,
    full_colour: true,
    cell: [warnings.WARNING_SIZE, warnings.WARNING_SIZE],
    pivot: [warnings.WARNING_SIZE / 2, warnings.WARNING_SIZE / 2],
    clips: {
      circle: looped(4, 12, warnings.circle),
      circle_fill: still(warnings.circle_fill),
      box: looped(4, 12, warnings.box_tile),
      chevron: still(warnings.chevron),
      trap: looped(2, 6, warnings.trap),
      breach: looped(2, 8, warnings.breach),
      alert: looped(2, 8, warnings.alert),
    },
  }),
  sheet({
    path: 'code-city-brawl/effects',
    full_colour: true,
    cell: [208, 608],
    pivot: [104, 304],
    texture: { gpu_compression: 'basis', mipmaps: true },
    clips: {
      spark: once(5, 24, impacts.spark),
      spark_big: once(7, 24, impacts.spark_big),
      block: once(5, 22, impacts.block),
      armor_break: once(7, 20, impacts.armor_break),
      dust: once(5, 16, impacts.dust),
      landing: once(5, 18, impacts.landing),
      explosion: once(8, 18, impacts.explosion),
      poof: once(6, 16, impacts.poof),
      scanner_beam: once(6, 16, lights.scanner_beam),
      trap_snap: once(5, 16, impacts.trap_snap),
      swish: once(4, 24, impacts.swish),
      trail: once(4, 24, impacts.trail),
      sparkle: once(6, 16, lights.sparkle),
      star: looped(4, 12, lights.star),
      glint: once(5, 18, lights.glint),
      shadow: still(lights.shadow),
      shield_bubble: looped(4, 8, lights.shield_bubble),
      core_ring: looped(6, 14, lights.core_ring),
      debris: { frames: DEBRIS },
      confetti: { frames: CONFETTI },
    },
  }),
];
