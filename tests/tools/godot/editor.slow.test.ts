// The real editor, on a project that holds only the export presets.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { list_files } from '../../../tools/files.ts';
import { editor_folders, private_variables } from '../../../tools/godot/editor_folders.ts';
import { find_godot } from '../../../tools/godot/find.ts';
import { find_on_path, THIS_HOST } from '../../../tools/godot/host.ts';
import { PROJECT_DIR } from '../../../tools/paths.ts';
import { folders_of } from '../../../tools/project/folders.ts';
import { snapshot } from '../../export/support.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';
import { start_script } from './launcher.ts';

const godot = await find_godot();
const PROJECT = 'config_version=5\n[rendering]\nrenderer/rendering_method="gl_compatibility"\n';

/** A user with an Android SDK, whose adb only notes its calls. */
function maker() {
  const home = scratch_folder();
  const project = folders_of(home).godot;
  write_file(path.join(project, 'project.godot'), PROJECT);
  fs.copyFileSync(path.join(PROJECT_DIR, 'export_presets.cfg'), path.join(project, 'export_presets.cfg'));
  const sdk = path.join(home, 'sdk');
  const calls = write_file(path.join(home, 'adb.log'));
  write_file(path.join(sdk, 'platform-tools', 'adb'), `#!/bin/sh\necho "$@ $ADB_SERVER_SOCKET" >> '${calls}'\n`);
  const user = private_variables(path.join(home, 'user'), process.platform);
  const { config } = editor_folders({ ...THIS_HOST, home: path.join(home, 'user'), env: user });
  write_file(
    path.join(config, `editor_settings-${godot.version.split('.', 2).join('.')}.tres`),
    `[gd_resource type="EditorSettings" format=3]\n[resource]\nexport/android/android_sdk_path = "${sdk}"\n`,
  );
  const env = { ...user, GODOT: godot.path, ANDROID_HOME: sdk, XDG_CACHE_HOME: path.join(home, 'cache') };
  const open_editor = (frames: number) => {
    const script = `
      import { run_godot } from './tools/godot/run.ts';
      const options = { root: ${JSON.stringify(home)}, display: 'rendered', real_user_data: true };
      process.exitCode = (await run_godot(['--editor', '--quit-after', '${frames}'], options)).exit_code;`;
    return start_script(script, env).ended;
  };
  return { home, env, config, open_editor, adb_calls: () => fs.readFileSync(calls, 'utf8') };
}

test.skipIf(process.platform === 'win32')("an import runs no adb, and leaves the editor's settings alone", async () => {
  const { home, env, config, adb_calls } = maker();
  const settings = snapshot(config);
  const script = `
    import { import_project } from './tools/godot/import.ts';
    console.log(await import_project(${JSON.stringify(home)}));`;
  expect(await start_script(script, env).ended).toMatchObject({
    exit_code: 0,
    stdout: expect.stringContaining('true'),
  });
  expect(adb_calls()).toBe('');
  expect(snapshot(config)).toEqual(settings);
});

const has_lavapipe = (process.env.XDG_DATA_DIRS || '/usr/share')
  .split(':')
  .some((folder) => list_files(path.join(folder, 'vulkan', 'icd.d'), /^lvp_icd/).length > 0);

describe.skipIf(!find_on_path('xvfb-run'))('the editor in a window (needs xvfb-run)', () => {
  test("it looks for phones through the user's adb, as one-click deploy needs", async () => {
    const { open_editor, adb_calls } = maker();
    await open_editor(600);
    expect(adb_calls()).toMatch(/^devices $/m);
  });

  test.skipIf(!has_lavapipe)("it opens beside the system's Mesa (needs mesa-vulkan-drivers)", async () => {
    expect(await maker().open_editor(30)).toMatchObject({ exit_code: 0 });
  });
});
