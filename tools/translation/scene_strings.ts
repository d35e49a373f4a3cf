// Finds the words for players in a scene file.

/** Godot's own, then the exported ones that the game's scripts show. */
const WORDED_PROPERTIES = new Set([
  'text',
  'tooltip_text',
  'accessibility_name',
  'accessibility_description',
  'caption',
  'choices',
  'difficulty_notes',
  'leave_text',
]);
const QUOTED = /"((?:[^"\\]|\\.)*)"/gs;
/** A value runs to the end of its line, but a line break inside quotes is part of it. */
const PROPERTY = /^([\w/]+) = ((?:"(?:[^"\\]|\\.)*"|[^"\n])*)/gms;
/** In play, such a node shows the name of a key, or what its script has already translated. */
const SHOWS_A_SAMPLE = /^auto_translate_mode = 2$|ExtResource\("(key_cap|binding_button_script)"\)/m;

const unquote = (value: string): string[] =>
  [...value.matchAll(QUOTED)].map(([, text]) =>
    text.replaceAll(/\\(.)/g, (_escape, letter: string) => (letter === 'n' ? '\n' : letter)),
  );

function node_strings(node: string): string[] {
  const properties = [...node.matchAll(PROPERTY)];
  const is_sample = SHOWS_A_SAMPLE.test(node);
  const worded = properties.filter(([, name]) => WORDED_PROPERTIES.has(name) && !(is_sample && name === 'text'));
  // A tab takes its title from its page's name.
  const tab_title = node.includes('\nmetadata/_tab_index') ? unquote(node).slice(0, 1) : [];
  return [...tab_title, ...worded.flatMap(([, , value]) => unquote(value))];
}

export function scene_strings(scene: string): string[] {
  const nodes = scene.split(/^(?=\[node )/m).filter((node) => node.startsWith('[node '));
  return nodes.flatMap(node_strings);
}
