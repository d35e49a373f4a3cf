import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { prepare_gradle_build } from '../../tools/export/android/bundle.ts';
import { StagedProject } from '../../tools/export/staged_project.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const PRESETS = '[preset.0]\r\n\r\nname="Android TV"\r\n\r\n[preset.1]\r\n\r\nname="Android"\r\n';

function copy_of(files: Record<string, string>) {
  const source = scratch_folder();
  for (const [name, text] of Object.entries({ 'export_presets.cfg': PRESETS, ...files }))
    write_file(path.join(source, name), text);
  return new StagedProject(scratch_folder(), source);
}

test('a password that was typed into the editor is not copied', () => {
  const project = copy_of({ '.godot/export_credentials.cfg': 'carrots', '.godot/uid_cache.bin': '' });
  expect(fs.readdirSync(path.join(project.folder, '.godot'))).toEqual(['uid_cache.bin']);
});

test('a preset is found by its name, wherever it stands', () => {
  const project = copy_of({});
  expect(project.preset_section('Android')).toBe('preset.1');
  expect(() => project.preset_section('Linux')).toThrow('no preset named "Linux"');
});

test("Godot's build template is not installed over a maker's own", () => {
  expect(prepare_gradle_build(copy_of({})).args).toEqual(['--install-android-build-template']);
  expect(prepare_gradle_build(copy_of({ 'android/build/build.gradle': '// Mine.' })).args).toEqual([]);
});
