import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { fingerprint } from '../../../tools/godot/import.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';

const PROJECT = {
  'project.godot': 'config_version=5\n',
  'hero.gd': 'extends Node\nclass_name Hero\n\nvar hp: int = 3\n',
  'hub.tscn': '[gd_scene format=3]\n\n[node name="Hub" type="Node"]\n',
  'art/hero.png': 'pixels',
  'art/hero.png.import': '[params]\nmipmaps/generate=false\n',
  'notes/.gdignore': '',
  '.godot/imported/hero.ctex': 'texture',
};

test.each([
  ["a scene's nodes", 'hub.tscn', '[gd_scene format=3]\n\n[node name="Menu" type="Node"]\n', false],
  ['a picture to the same bytes', 'art/hero.png', 'pixels', false],
  ['an ignored folder', 'notes/sketch.png', 'pixels', false],
  ['an export preset', 'export_presets.cfg', '[preset.0]\n', false],
  ['a class name', 'hero.gd', 'extends Node\nclass_name Rabbit\n\nvar hp: int = 3\n', false],
  ['the list of scripts', 'enemy.gd', 'extends Node\n', false],
  ["a scene's id", 'hub.tscn', '[gd_scene format=3 uid="uid://b1"]\n', true],
  ['the list of pictures', 'art/enemy.png', 'pixels', true],
  ['a picture', 'art/hero.png', 'PIXELS', true],
  ['import settings', 'art/hero.png.import', '[params]\nmipmaps/generate=true\n', true],
  ["Godot's own cache", '.godot/imported/hero.ctex', null, true],
])('changing %s (%s)', (_what, file, content, needs_import) => {
  const folder = scratch_folder();
  for (const [name, text] of Object.entries(PROJECT)) write_file(path.join(folder, name), text);
  const before = fingerprint(folder, '4.7.1');
  if (content === null) fs.rmSync(path.join(folder, file));
  else write_file(path.join(folder, file), content);
  expect(fingerprint(folder, '4.7.1') !== before).toBe(needs_import);
});

test('another Godot imports again', () => {
  const folder = scratch_folder();
  expect(fingerprint(folder, '4.7.1')).not.toBe(fingerprint(folder, '4.6.3'));
});
