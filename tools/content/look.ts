// Reads a brawler campaign's look, and the sheets that it leads to, without Godot.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../cli/errors.ts';
import { PROJECT_DIR } from '../paths.ts';
import { read_text } from '../text_file.ts';

/** Each is a `res://` path, or empty where the look sets none. */
export interface Look {
  manifest: string;
  actor_folder: string;
  /** Holds the props that have a sheet of their own. */
  prop_folder: string;
  backdrop_folder: string;
  props: string;
  items: string;
  projectiles: string;
  effects: string;
}

export const look_path = (campaign: string): string => `res://scenes/beatem_up/looks/${campaign}.tres`;
export const story_path = (campaign: string, picture: string): string =>
  `res://Assets/beatemup-story/${campaign}/${picture}.webp`;
export const file_of = (resource: string): string => path.join(PROJECT_DIR, resource.replace('res://', ''));
export const has_file = (resource: string): boolean => resource !== '' && existsSync(file_of(resource));

/** The files that a resource uses, by their ids in it. */
export function external_files(text: string): Map<string, string> {
  const headings = text.match(/^\[ext_resource .*/gm) ?? [];
  return new Map(headings.map((line) => [/ id="(.*?)"/.exec(line)?.[1] ?? '', / path="(.*?)"/.exec(line)?.[1] ?? '']));
}

/** Undefined for a campaign with no look yet, which plays only on Node. */
export function read_look(campaign: string): Look | undefined {
  if (!has_file(look_path(campaign))) return undefined;
  const text = read_text(file_of(look_path(campaign)));
  const value = (property: string): string =>
    new RegExp(`^${property} = (?:\\w+\\()?"(.*?)"`, 'm').exec(text)?.[1] ?? '';
  const sheet = (property: string): string => external_files(text).get(value(property)) ?? '';
  const manifest = value('actors_manifest');
  const pack = manifest.replace(/(\/actors)?\/[^/]*$/, '');
  return {
    manifest,
    actor_folder: pack && `${pack}/actors`,
    prop_folder: pack && `${pack}/props`,
    backdrop_folder: value('backdrop_folder').replace(/\/$/, ''),
    props: sheet('props'),
    items: sheet('items'),
    projectiles: sheet('projectiles'),
    effects: sheet('effects'),
  };
}

/** One of a look's folders, as a job's path starts. */
export function asset_folder(campaign: string, folder: 'actor_folder' | 'prop_folder' | 'backdrop_folder'): string {
  const look = read_look(campaign);
  const file = look_path(campaign);
  if (!look) throw new UserError(`${campaign} has no look yet. Copy another campaign's to ${file}.`);
  if (look[folder].startsWith('res://Assets/')) return look[folder].replace('res://Assets/', '');
  const property = folder === 'backdrop_folder' ? folder : 'actors_manifest';
  throw new UserError(`${file} must set ${property} to a path in res://Assets/.`);
}

/** The clips of a SpriteFrames file that have a picture. A missing file has none. */
export function clips_in(sheet: string): string[] {
  const text = has_file(sheet) ? read_text(file_of(sheet)) : '';
  const clips = [...text.matchAll(/"frames": (\[[^\]]*\]),[^{}]*?"name": &?"(.*?)"/g)];
  return clips.filter(([, frames]) => frames.includes('Resource(')).map(([, , name]) => name);
}
