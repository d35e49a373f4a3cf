// Finds the words for players in a scene file.
import { args_of, type Section, type Value } from '../scenes/sections.ts';

/** Godot's own, then the exported ones that the game's scripts show. They are read in this order, whatever a file's is. */
const WORDED_PROPERTIES = [
  'text',
  'tooltip_text',
  'accessibility_name',
  'accessibility_description',
  'title',
  'caption',
  'choices',
  'difficulty_notes',
  'leave_text',
];
/** In play, a node with one of these scenes or scripts writes its own text. */
const OWN_TEXT_FILE = /\/(key_cap|binding_button|choice_button)\.(tscn|gd)$/;
const AUTO_TRANSLATE_DISABLED = 2;

function strings_in(value: Value): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return (Array.isArray(value) ? value : value.args).flatMap(strings_in);
}

function node_strings({ attributes, properties }: Section, own_text_ids: Value[]): string[] {
  const is_sample =
    properties.auto_translate_mode === AUTO_TRANSLATE_DISABLED ||
    [attributes.instance, properties.script].some((value) =>
      own_text_ids.includes(args_of(value, 'ExtResource')?.[0] ?? null),
    );
  const worded = WORDED_PROPERTIES.filter((name) => name in properties && !(is_sample && name === 'text'));
  // A tab takes its title from its page's name.
  const tab_title = 'metadata/_tab_index' in properties ? [attributes.name] : [];
  return [...tab_title, ...worded.map((name) => properties[name])].flatMap(strings_in);
}

export function scene_strings(scene: Section[]): string[] {
  const own_text_ids = scene
    .filter(({ tag, attributes }) => tag === 'ext_resource' && OWN_TEXT_FILE.test(String(attributes.path)))
    .map(({ attributes }) => attributes.id);
  return scene.filter(({ tag }) => tag === 'node').flatMap((node) => node_strings(node, own_text_ids));
}
