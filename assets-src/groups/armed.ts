// Hoppy with each of a campaign's weapons in his hand.
import {
  ACTOR_TEXTURE,
  type Job,
  SPRITE_TEXTURE,
  grid_sheet,
  json_file,
  picture,
  sheet,
} from '../../tools/assets/index.ts';
import { HERO_SUIT } from '../heroes_vs_villains/hero/suit.ts';
import { ARMED_CELL, ARMED_COLUMNS, ARMED_PIVOT, STYLES, armed_layout } from '../hoppy/armed/layout.ts';
import { armed_files, armed_manifest } from '../hoppy/armed/manifest.ts';
import type { Costume } from '../hoppy/costume.ts';
import { drawn_clips, frame_of } from '../hoppy/frames.ts';
import { HOPPY_HEIGHT } from '../hoppy/poses/standing.ts';
import { STREET_CLOTHES } from '../hoppy/street_clothes.ts';
import { type Weapon, draw_weapon, outline_of } from '../hoppy/weapon.ts';
import { load_weapons } from '../hoppy/weapon_files.ts';
import { Figure } from '../kit/figure.ts';
import { curve, length_of, sub } from '../kit/geometry.ts';

const CARRY_MARGIN = 8;

interface Armoury {
  campaign: string;
  costume: Costume;
  weapons: Record<string, Weapon>;
}

/** The weapon alone, as large as on the sheets and tilted as he carries it, with its grip at the centre. */
function carry_icon(path: string, weapon: Weapon): Job {
  const points = [...outline_of(weapon), ...(weapon.cord ? curve(weapon.cord.at_rest) : [])];
  const reach = Math.ceil(Math.max(...points.map((point) => length_of(sub(point, weapon.grip))))) + CARRY_MARGIN;
  const draw = (): string => {
    const figure = new Figure();
    figure.at([reach, reach], STYLES[weapon.style].icon_turn, 1, () => draw_weapon(figure, weapon));
    return figure.svg();
  };
  return picture({ path, size: [2 * reach, 2 * reach], scale: 2, draw, texture: SPRITE_TEXTURE });
}

const folder_of = ({ campaign }: Armoury): string => `hoppy-armed/${campaign}`;

function weapon_jobs(armoury: Armoury, name: string, weapon: Weapon): Job[] {
  const { costume } = armoury;
  const folder = folder_of(armoury);
  const files = armed_files(name);
  const { clips, cells } = armed_layout(weapon);
  const layout = { cell: ARMED_CELL, pivot: ARMED_PIVOT };
  return [
    sheet({
      ...layout,
      path: `${folder}/${name}`,
      image_path: `${folder}/${files.atlas}`,
      height: HOPPY_HEIGHT,
      texture: ACTOR_TEXTURE,
      clips: drawn_clips(clips, { weapon, costume }),
    }),
    grid_sheet({
      ...layout,
      path: `${folder}/${files.grid}`,
      columns: ARMED_COLUMNS,
      texture: { fix_alpha_border: false },
      frames: cells.map((pose) => frame_of(pose, { weapon, costume })),
    }),
    carry_icon(`${folder}/${files.carry}`, weapon),
  ];
}

function armoury_jobs(armoury: Armoury): Job[] {
  const manifest = json_file(`${folder_of(armoury)}/manifest.json`, () => armed_manifest(armoury.weapons));
  return [
    ...Object.entries(armoury.weapons).flatMap(([name, weapon]) => weapon_jobs(armoury, name, weapon)),
    { ...manifest, name: `${armoury.campaign}_manifest` },
  ];
}

const ARMOURIES: Armoury[] = [
  { campaign: 'code_city', costume: STREET_CLOTHES, weapons: await load_weapons('code_city') },
  { campaign: 'heroes_vs_villains', costume: HERO_SUIT, weapons: await load_weapons('heroes_vs_villains') },
];

export const JOBS: Job[] = ARMOURIES.flatMap(armoury_jobs);
