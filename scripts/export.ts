import fs from 'node:fs';
import path from 'node:path';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json, UsageError, user_path, whole_number } from '../tools/cli/index.ts';
import { SDK_TERMS_URL } from '../tools/export/android/sdk.ts';
import { export_game } from '../tools/export/export_game.ts';
import { TARGETS, type Platform } from '../tools/export/targets.ts';
import type { Order } from '../tools/export/toolchain.ts';
import { export_site } from '../tools/export/web/export_site.ts';
import { DEFAULT_PORT, LOOPBACK, serve } from '../tools/export/web/serve.ts';
import { ROOT, show_path } from '../tools/paths.ts';

interface Options extends JsonOption {
  out?: string;
  debug?: boolean;
  release?: boolean;
  aab?: boolean;
  install?: boolean;
  acceptSdkTerms?: boolean;
  serve?: boolean;
  port?: string;
}

const PLATFORMS = (Object.keys(TARGETS) as Platform[]).filter((platform) => platform !== 'android_bundle');
const SIGNING_NOTES = `A release build, or a bundle, takes its key from the environment:
  GODOT_ANDROID_KEYSTORE_RELEASE_PATH      The keystore.
  GODOT_ANDROID_KEYSTORE_RELEASE_USER      The key's alias.
  GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD  The password of both.`;

const out_folder = ({ out }: Options): string => (out === undefined ? path.join(ROOT, 'build') : user_path(out));
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

async function export_and_report(order: Omit<Order, 'folder'>, options: Options): Promise<void> {
  const file = await export_game({ ...order, folder: out_folder(options) });
  const bytes = fs.statSync(file).size;
  console.log(`Exported ${show_path(file)} (${megabytes(bytes)})`);
  if (options.json) print_json({ file, bytes, platform: order.platform, flavour: order.flavour });
}

function android_command(): NpmCommand {
  return new NpmCommand(
    'export:android',
    'Builds a signed APK or bundle, and fetches the templates, the JDK and the SDK if they are missing.',
  )
    .option('--release', 'Make a release build, signed with your own key.')
    .option('--aab', 'Make a bundle for Google Play, through Gradle. It is always a release build.')
    .option('--install', 'Send it to the connected phone.')
    .option('--accept-sdk-terms', `Allow a missing SDK's download, under ${SDK_TERMS_URL}.`)
    .notes(SIGNING_NOTES)
    .action((options: Options) => {
      const { aab, release, install, acceptSdkTerms: accepts_sdk_terms } = options;
      if (aab && install) throw new UsageError('A phone cannot install a bundle. Leave out --aab or --install.');
      return export_and_report(
        {
          platform: aab ? 'android_bundle' : 'android',
          flavour: aab || release ? 'release' : 'debug',
          install,
          accepts_sdk_terms,
        },
        options,
      );
    });
}

function desktop_command(platform: Platform): NpmCommand {
  return new NpmCommand(
    `export:${platform}`,
    `Builds the game for ${TARGETS[platform].preset}, and fetches the templates if they are missing.`,
  )
    .option('--debug', 'Make a debug build.')
    .action((options: Options) =>
      export_and_report({ platform, flavour: options.debug ? 'debug' : 'release' }, options),
    );
}

function web_command(): NpmCommand {
  return new NpmCommand(
    'export:web',
    'Builds a static site and its zip, and fetches the templates if they are missing.',
  )
    .option('--debug', 'Make a debug build.')
    .option('--serve', 'Then serve it to this computer, until Ctrl+C.')
    .option('--port <N>', `The port for --serve, in place of ${DEFAULT_PORT}.`)
    .action(async (options: Options) => {
      if (options.port !== undefined && !options.serve) throw new UsageError('--port needs --serve.');
      const port = whole_number('--port', options.port ?? String(DEFAULT_PORT), 1, 65_535);
      const flavour = options.debug ? 'debug' : 'release';
      const site = await export_site(flavour, out_folder(options));
      const bytes = fs.statSync(site.file).size;
      console.log(`Exported ${show_path(site.folder)} and ${show_path(site.file)} (${megabytes(bytes)})`);
      console.log(`${megabytes(site.first_download_bytes)} arrive before the hub, gzipped.`);
      if (options.serve) await serve(site.folder, port);
      const url = options.serve ? `http://${LOOPBACK}:${port}/` : undefined;
      if (url) console.log(`Serving it at ${url} until Ctrl+C.`);
      if (options.json) print_json({ ...site, bytes, platform: 'web', flavour, url });
    });
}

const OWN_COMMANDS: Partial<Record<Platform, () => NpmCommand>> = { android: android_command, web: web_command };

// Each npm script names its platform first, which makes the platform a subcommand.
const command = new NpmCommand('export', 'Builds the game for one platform.', 'node scripts/run.mjs export').action(
  () => {
    throw new UsageError(`Name a platform first: ${PLATFORMS.join(', ')}.`);
  },
);
for (const platform of PLATFORMS) {
  const subcommand = OWN_COMMANDS[platform]?.() ?? desktop_command(platform);
  command.addCommand(
    subcommand.name(platform).option('--out <FOLDER>', 'Where the file goes, in place of build/.').json_option(),
  );
}

export default command;
