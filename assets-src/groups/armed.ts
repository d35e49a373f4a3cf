// Hoppy with each drawing in assets-src/weapons/ in his hand.
import { type Job, grid_sheet, json_file, picture, sheet } from '../../tools/assets/index.ts';
import { ARMED_CELL, ARMED_COLUMNS, ARMED_PIVOT, STYLES, armed_layout } from '../hoppy/armed/layout.ts';
import { armed_files, armed_manifest } from '../hoppy/armed/manifest.ts';
import { drawn_clips, frame_of } from '../hoppy/frames.ts';
import { HOPPY_HEIGHT } from '../hoppy/poses/standing.ts';
import { type Weapon, draw_weapon, load_weapons, outline_of } from '../hoppy/weapon.ts';
import { Figure } from '../kit/figure.ts';
import { curve, length_of, sub } from '../kit/geometry.ts';

const FOLDER = 'hoppy-armed/code_city';
const CARRY_MARGIN = 8;

/** The weapon alone, as large as on the sheets and tilted as he carries it, with its grip at the centre. */
function carry_icon(path: string, weapon: Weapon): Job {
  const points = [...outline_of(weapon), ...(weapon.cord ? curve(weapon.cord.at_rest) : [])];
  const reach = Math.ceil(Math.max(...points.map((point) => length_of(sub(point, weapon.grip))))) + CARRY_MARGIN;
  const draw = (): string => {
    const figure = new Figure();
    figure.at([reach, reach], STYLES[weapon.style].icon_turn, 1, () => draw_weapon(figure, weapon));
    return figure.svg();
  };
  return picture({ path, size: [2 * reach, 2 * reach], scale: 2, draw });
}

function weapon_jobs(name: string, weapon: Weapon): Job[] {
  const files = armed_files(name);
  const { clips, cells } = armed_layout(weapon);
  const layout = { cell: ARMED_CELL, pivot: ARMED_PIVOT };
  return [
    sheet({
      ...layout,
      path: `${FOLDER}/${name}`,
      image_path: `${FOLDER}/${files.atlas}`,
      height: HOPPY_HEIGHT,
      clips: drawn_clips(clips, { weapon }),
    }),
    grid_sheet({
      ...layout,
      path: `${FOLDER}/${files.grid}`,
      columns: ARMED_COLUMNS,
      frames: cells.map((pose) => frame_of(pose, { weapon })),
    }),
    carry_icon(`${FOLDER}/${files.carry}`, weapon),
  ];
}

const WEAPONS = await load_weapons();

export const JOBS: Job[] = [
  ...Object.entries(WEAPONS).flatMap(([name, weapon]) => weapon_jobs(name, weapon)),
  json_file(`${FOLDER}/manifest.json`, () => armed_manifest(WEAPONS)),
];
