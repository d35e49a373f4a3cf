// What a group in assets-src/groups/ needs to list its jobs.
export type { Drawing, Frame } from './cell.ts';
export {
  ACTOR_TEXTURE,
  BACKDROP_TEXTURE,
  SCENERY_TEXTURE,
  SPRITE_TEXTURE,
  type TextureOptions,
  font_import,
  ogg_import,
  resource_path,
  resource_uid,
  texture_import,
} from './godot_import.ts';
export { type Baked, type Job, type Recipe, name_from_path } from './job.ts';
export { copied_file, json_file, text_file } from './jobs/files.ts';
export { type GridSheetSpec, grid_sheet } from './jobs/grid_sheet.ts';
export { type PictureSpec, picture } from './jobs/picture.ts';
export { type Clip, type SheetSpec, sheet } from './jobs/sheet.ts';
