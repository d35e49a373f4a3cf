// Bakes a maker's frames into a trimmed atlas, and the SpriteFrames that plays it.
import { type Placement, pack_atlas } from '../../assets/atlas.ts';
import type { Baked, Recipe } from '../../assets/job.ts';
import { type Raster, to_sharp } from '../../assets/raster.ts';
import { GENERATED_MARK } from '../../assets/sprite_frames.ts';
import type { Files, Frame, SheetSettings } from './drawings.ts';
import { type Figure, read_figure } from './figure.ts';
import { ACTOR, PROP, type PlayedClip } from './roles.ts';

export const ROLES = { enemy: ACTOR, prop: PROP };

/** Smooth art with more pixels than this for each rules pixel is shrunk to it. Nothing is enlarged. */
const FINEST_SCALE = 2;
const USUAL_FPS = 10;

interface SheetPlan {
  role: keyof typeof ROLES;
  name: string;
  texture_path: string;
  settings: SheetSettings;
}

export const sheet_recipe = (files: Files, plan: SheetPlan): Recipe => ({
  tool: import.meta.url,
  inputs: [JSON.stringify(plan), ...[...files].flat()],
  bake: () => bake_sheet(files, plan),
});

async function resized(cell: Raster, width: number, height: number, figure: Figure, flips: boolean): Promise<Raster> {
  const image = to_sharp(cell).flop(flips);
  if (width !== cell.width || height !== cell.height) {
    image.resize(width, height, { fit: 'fill', kernel: figure.style === 'pixel' ? 'nearest' : 'mitchell' });
  }
  return { width, height, pixels: await image.raw().toBuffer() };
}

const float = (value: number): string =>
  value
    .toFixed(4)
    .replace(/(?<!\.)0+$/, '')
    .replace(/\.$/, '.0');

function atlas_texture({ region, offset }: Placement, index: number, cell: Raster, atlas: string): string {
  return `[sub_resource type="AtlasTexture" id="frame_${index}"]
atlas = ${atlas}
region = Rect2(${region.x}, ${region.y}, ${region.width}, ${region.height})
margin = Rect2(${offset[0]}, ${offset[1]}, ${cell.width - region.width}, ${cell.height - region.height})
`;
}

/** A filter of its own keeps pixel art crisp in whatever node draws it. */
const CRISP_TEXTURE = `[sub_resource type="CanvasTexture" id="crisp"]
diffuse_texture = ExtResource("atlas")
texture_filter = 1
`;

async function bake_sheet(files: Files, { role, name, texture_path, settings }: SheetPlan): Promise<Baked> {
  const figure = await read_figure(files, settings, ROLES[role], name);
  const is_pixel_art = figure.style === 'pixel';
  const flips = settings.faces === 'left';
  const originals = [...figure.cells.keys()];
  const [given] = figure.cells.values();
  const share = is_pixel_art ? 1 / figure.pixel_side : Math.min(1, FINEST_SCALE / figure.scale);
  const [width, height] = [given.width, given.height].map((side) => Math.max(1, Math.round(side * share)));
  const cells = await Promise.all(
    [...figure.cells.values()].map((cell) => resized(cell, width, height, figure, flips)),
  );
  const { atlas, placements } = pack_atlas(cells);
  const pivot_x = ((flips ? given.width - figure.pivot[0] : figure.pivot[0]) * width) / given.width;
  const pivot_y = (figure.pivot[1] * height) / given.height;

  const frame_entry = ({ raster, duration }: Frame): string =>
    `{"duration": ${float(settings.fps ? 1 : duration)}, "texture": SubResource("frame_${originals.indexOf(raster)}")}`;
  const animation = (clip: PlayedClip): string => `{
"frames": [${clip.frames.map(frame_entry).join(', ')}],
"loop": ${clip.is_loop},
"name": &"${clip.name}",
"speed": ${float(settings.fps ?? USUAL_FPS)}
}`;
  const source = is_pixel_art ? 'SubResource("crisp")' : 'ExtResource("atlas")';
  const textures = placements.map((placement, index) => atlas_texture(placement, index, cells[index], source));
  const resource = `[gd_resource type="SpriteFrames" format=3]
${GENERATED_MARK}

[ext_resource type="Texture2D" path="${texture_path}" id="atlas"]

${[...(is_pixel_art ? [CRISP_TEXTURE] : []), ...textures].join('\n')}
[resource]
animations = [${figure.clips.map(animation).join(', ')}]
metadata/pivot = Vector2(${Number(pivot_x.toFixed(2))}, ${Number(pivot_y.toFixed(2))})
metadata/height = ${float(figure.height)}
metadata/scale = ${float((figure.scale * height) / given.height)}
metadata/anchors = {}
`;
  return { contents: [await to_sharp(atlas).png({ compressionLevel: 9 }).toBuffer(), Buffer.from(resource)] };
}
