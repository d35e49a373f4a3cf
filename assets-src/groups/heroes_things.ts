// The props, items and projectiles of Heroes vs. Villains.
import { type Job, SPRITE_TEXTURE, sheet } from '../../tools/assets/index.ts';
import { load_weapons } from '../hoppy/weapon_files.ts';
import { rain_barrel, umbrella_stand } from '../heroes_vs_villains/props/fortress_props.ts';
import { barrel, luggage } from '../heroes_vs_villains/props/freight_props.ts';
import * as items from '../heroes_vs_villains/props/items.ts';
import * as projectiles from '../heroes_vs_villains/props/projectiles.ts';
import { hot_dog_cart, news_box } from '../heroes_vs_villains/props/street_props.ts';
import { each_looped, looped, prop_clips, still } from '../code_city/props/clips.ts';
import { dropped_weapon } from '../code_city/props/items.ts';

const FOLDER = 'heroes-vs-villains/actors';

const WEAPONS = Object.entries(await load_weapons('heroes_vs_villains'));

export const JOBS: Job[] = [
  sheet({
    path: `${FOLDER}/props`,
    cell: [128, 144],
    pivot: [64, 126],
    clips: prop_clips({ news_box, hot_dog_cart, luggage, barrel, umbrella_stand, rain_barrel }),
  }),
  sheet({
    path: `${FOLDER}/items`,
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
      ...Object.fromEntries(
        WEAPONS.map(([name, weapon]) => [name, still(() => dropped_weapon(weapon, items.sunburst))]),
      ),
    },
  }),
  sheet({
    path: `${FOLDER}/projectiles`,
    texture: SPRITE_TEXTURE,
    cell: [128, 128],
    pivot: [64, 64],
    clips: {
      ...each_looped(4, 14, projectiles),
      brolly: looped(8, 16, projectiles.brolly),
    },
  }),
];
