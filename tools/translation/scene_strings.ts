// Finds the words for players in a scene file.
import { args_of, type Section, type Value } from '../scenes/sections.ts';

/** Godot's own, then the exported ones that the game's scripts show. */
const WORDED_PROPERTIES = new Set([
  'text',
  'tooltip_text',
  'accessibility_name',
  'accessibility_description',
  'title',
  'caption',
  'choices',
  'difficulty_notes',
  'leave_text',
]);
/** In play, a node with one of these resources shows the name of a key. */
const KEY_NAME_IDS = new Set<Value | undefined>(['key_cap', 'binding_button_script']);
const AUTO_TRANSLATE_DISABLED = 2;

function strings_in(value: Value): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return (Array.isArray(value) ? value : value.args).flatMap(strings_in);
}

function node_strings({ attributes, properties }: Section): string[] {
  const is_sample =
    properties.auto_translate_mode === AUTO_TRANSLATE_DISABLED ||
    [attributes.instance, properties.script].some((value) => KEY_NAME_IDS.has(args_of(value, 'ExtResource')?.[0]));
  const worded = Object.keys(properties).filter(
    (name) => WORDED_PROPERTIES.has(name) && !(is_sample && name === 'text'),
  );
  // A tab takes its title from its page's name.
  const tab_title = 'metadata/_tab_index' in properties ? [attributes.name] : [];
  return [...tab_title, ...worded.map((name) => properties[name])].flatMap(strings_in);
}

export function scene_strings(scene: Section[]): string[] {
  return scene.filter(({ tag }) => tag === 'node').flatMap(node_strings);
}
