// The TileSet that levels are painted with: a terrain for each ground, then the ledges and the scenery.
import { PlatformerDrawing } from '../../ts-src/modes/platformer/content/drawing.ts';
import { SCENERY, SCENERY_CELL } from './scenery.ts';
import { ATLAS_COLUMNS, BLEED, GROUNDS, JOINS, LEDGE_JOINS, SIDES, TILE } from './tiles.ts';

export const BAKED_SCALE = 2;
export const SCENERY_COLUMNS = 6;

const cell = (index: number, columns: number): string => `${index % columns}:${Math.floor(index / columns)}/0`;
const vector = (x: number, y = x): string => `Vector2i(${x * BAKED_SCALE}, ${y * BAKED_SCALE})`;

function terrain_tile(index: number, terrain: number, joins: number): string[] {
  const tile = cell(index, ATLAS_COLUMNS);
  const sides = Object.entries(SIDES).filter(([, side]) => joins & side);
  const peering = sides.map(([name]) => `${tile}/terrains_peering_bit/${name}_side = ${terrain}`);
  return [`${tile} = 0`, `${tile}/terrain_set = 0`, `${tile}/terrain = ${terrain}`, ...peering];
}

/** Padding would give each source a texture of its own, and break the batch that they share. */
const source = (id: string, name: string, texture: string, lines: string[]): string[] => [
  `[sub_resource type="TileSetAtlasSource" id="${id}"]`,
  `resource_name = "${name}"`,
  `texture = ExtResource("${texture}")`,
  'use_texture_padding = false',
  ...lines,
  '',
];

export function tile_set(folder: string): string {
  const grid = [
    `margins = ${vector(BLEED)}`,
    `separation = ${vector(2 * BLEED)}`,
    `texture_region_size = ${vector(TILE)}`,
  ];
  const solid = GROUNDS.flatMap((_, terrain) =>
    JOINS.flatMap((joins, index) => terrain_tile(terrain * JOINS.length + index, terrain, joins)),
  );
  const ledges = LEDGE_JOINS.flatMap((joins, index) =>
    terrain_tile(GROUNDS.length * JOINS.length + index, GROUNDS.length, joins),
  );
  const scenery = Object.keys(SCENERY).flatMap((_, index) => [
    `${cell(index, SCENERY_COLUMNS)} = 0`,
    `${cell(index, SCENERY_COLUMNS)}/texture_origin = ${vector(0, (SCENERY_CELL[1] - TILE) / 2 - 6)}`,
  ]);
  const terrains = [...GROUNDS.map((ground) => ground.name), 'Ledge'];
  return [
    '[gd_resource type="TileSet" format=3]',
    '',
    ...['tiles', 'scenery'].map(
      (name) => `[ext_resource type="Texture2D" path="res://Assets/${folder}/${name}.png" id="${name}"]`,
    ),
    '',
    ...source('solid', 'Solid', 'tiles', [...grid, ...solid]),
    ...source('ledges', 'Ledges', 'tiles', [...grid, ...ledges]),
    ...source('props', 'Scenery', 'scenery', [`texture_region_size = ${vector(...SCENERY_CELL)}`, ...scenery]),
    '[resource]',
    `tile_size = ${vector(TILE)}`,
    'terrain_set_0/mode = 2',
    ...terrains.flatMap((name, index) => [
      `terrain_set_0/terrain_${index}/name = "${name}"`,
      `terrain_set_0/terrain_${index}/color = Color(${index / 4}, 0.5, ${1 - index / 4}, 1)`,
    ]),
    `sources/${PlatformerDrawing.SOLID_SOURCE} = SubResource("solid")`,
    `sources/${PlatformerDrawing.LEDGE_SOURCE} = SubResource("ledges")`,
    'sources/2 = SubResource("props")',
    '',
  ].join('\n');
}
