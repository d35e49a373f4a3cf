// Reads a district's scene and its pictures without Godot.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { is_ours } from './our_files.ts';

export const DISTRICTS = ['cli_ide', 'security', 'git_hq', 'sunnyside', 'noon_express', 'parasol'];

export const file_of = (resource) => path.join(PROJECT_DIR, /path="res:\/\/(.*?)"/.exec(resource)[1]);

export function read_district(district: string) {
  const scene = readFileSync(path.join(PROJECT_DIR, 'scenes/beatem_up/scenery', `${district}.tscn`), 'utf8');
  const sections = scene.split(/^(?=\[)/m);
  const section = (...marks) => sections.find((text) => marks.every((mark) => text.split('\n')[0].includes(mark)));
  const source_of = (sprite) => file_of(section('ext_resource', ` id="${/ExtResource\("(.*?)"\)/.exec(sprite)[1]}"`));
  const picture_of = (sprite) => sharp(source_of(sprite));
  const is_drawn = (sprite) => is_ours(source_of(sprite));
  return { scene, sections, section, picture_of, is_drawn };
}

/** Where the sky first shows under a room's buildings, or 'none'. A maker's picture may show it anywhere. */
export async function find_hole(district: string, room: number): Promise<string> {
  const { section, picture_of, is_drawn } = read_district(district);
  if (!is_drawn(section(`name="Room${room}"`))) return 'none';
  // The screen y below which a room has no gaps. Above the train's, its rushing track shows through.
  const solid_from = district === 'noon_express' ? 496 : 416;
  const alpha = picture_of(section(`name="Room${room}"`)).extractChannel('alpha');
  const { data, info } = await alpha.raw().toBuffer({ resolveWithObject: true });
  // The picture starts at y -32 and is baked at 1.5x.
  const ground = data.subarray((solid_from + 32) * 1.5 * info.width);
  const hole = ground.findIndex((opacity) => opacity < 128);
  return hole < 0 ? 'none' : `x ${Math.round((hole % info.width) / 1.5) - 32}`;
}
