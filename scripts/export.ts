import fs from 'node:fs';
import path from 'node:path';
import { JSON_OPTION, print_json, run_command, user_path } from '../tools/cli/index.ts';
import { SDK_TERMS_URL } from '../tools/export/android/sdk.ts';
import { export_game } from '../tools/export/export_game.ts';
import { is_platform, TARGETS } from '../tools/export/targets.ts';
import type { Order } from '../tools/export/toolchain.ts';
import { ROOT, show_path } from '../tools/paths.ts';

const SHARED_OPTIONS = {
  out: { type: 'string', value: 'FOLDER', help: 'Where the file goes, in place of build/.' },
  json: JSON_OPTION,
} as const;

const ANDROID_OPTIONS = {
  release: { type: 'boolean', help: 'Make a release build, signed with your own key.' },
  install: { type: 'boolean', help: 'Send it to the connected phone.' },
  'accept-sdk-terms': { type: 'boolean', help: `Allow a missing SDK's download, under ${SDK_TERMS_URL}.` },
} as const;

const SIGNING_NOTES = `A release build takes its key from the environment:
  GODOT_ANDROID_KEYSTORE_RELEASE_PATH      The keystore.
  GODOT_ANDROID_KEYSTORE_RELEASE_USER      The key's alias.
  GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD  The password of both.`;

async function fill_order(order: Omit<Order, 'folder'>, options: { out?: string; json: boolean }): Promise<void> {
  const folder = options.out === undefined ? path.join(ROOT, 'build') : user_path(options.out);
  const file = await export_game({ ...order, folder });
  const bytes = fs.statSync(file).size;
  console.log(`Exported ${show_path(file)} (${(bytes / 1e6).toFixed(1)} MB)`);
  if (options.json) print_json({ file, bytes, platform: order.platform, flavour: order.flavour });
}

// Each npm script names its platform first.
const [platform] = process.argv.splice(2, 1);
if (platform === 'android') {
  await run_command(
    {
      name: 'export:android',
      summary: 'Builds a signed APK, and fetches the templates, the JDK and the SDK if they are missing.',
      options: { ...ANDROID_OPTIONS, ...SHARED_OPTIONS },
      notes: SIGNING_NOTES,
    },
    ({ options }) => {
      const flavour = options.release ? 'release' : 'debug';
      const accepts_sdk_terms = options['accept-sdk-terms'];
      return fill_order({ platform, flavour, install: options.install, accepts_sdk_terms }, options);
    },
  );
} else if (is_platform(platform)) {
  await run_command(
    {
      name: `export:${platform}`,
      summary: `Builds the game for ${TARGETS[platform].preset}, and fetches the templates if they are missing.`,
      options: { debug: { type: 'boolean', help: 'Make a debug build.' }, ...SHARED_OPTIONS },
    },
    ({ options }) => fill_order({ platform, flavour: options.debug ? 'debug' : 'release' }, options),
  );
} else {
  console.error(`Name a platform first: ${Object.keys(TARGETS).join(', ')}.`);
  process.exitCode = 2;
}
