import { expect, test } from 'vitest';
import { parse_sections } from '../../tools/scenes/sections.ts';
import { scene_strings } from '../../tools/translation/scene_strings.ts';
import { source_strings } from '../../tools/translation/source_strings.ts';
import { template_of } from '../../tools/translation/template.ts';

test('a source gives its words, and not its ids, engine names or terminal messages', () => {
  const source = `class Sample {
    rows = [{ name: 'whip', title: 'API Key Whip' }];
    // NO_TRANSLATE
    kinds = ['HintLabel'];
    show() {
      this.bus = 'Music';
      printerr('Cannot start.');
      this.get_node('Title').text = this.tr('{count} left');
    }
  }`;
  expect(source_strings(source)).toEqual(['API Key Whip', '{count} left']);
});

test('a scene gives its texts, lists and tab titles, and not its samples', () => {
  const scene = [
    '[node name="Sound" type="Label"]\ntext = "Two\nlines, \\"quoted\\""\naction = "jump"\nmetadata/_tab_index = 0\n',
    '[node name="Row"]\nauto_translate_mode = 2\ntext = "Level: Easy"\nchoices = Array[String](["Easy", "Hard"])\n',
  ].join('\n');
  expect(scene_strings(parse_sections(scene, 'a.tscn'))).toEqual(['Sound', 'Two\nlines, "quoted"', 'Easy', 'Hard']);
});

test('a scene that was typed with other spacing gives the same words', () => {
  const scene = '  [node name="Row"] ; A row.\n  text="Play" ; text = "Old"\n';
  expect(scene_strings(parse_sections(scene, 'a.tscn'))).toEqual(['Play']);
});

test('a string that two files share is listed once, and figures are left out', () => {
  const template = template_of([
    ['a.ts', ['Say "hi"', '1 / 3']],
    ['b.ts', ['Say "hi"']],
  ]);
  expect(template.split('\n\n').slice(1)).toEqual(['#: a.ts\n#: b.ts\nmsgid "Say \\"hi\\""\nmsgstr ""\n']);
});
