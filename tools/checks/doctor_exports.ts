// What each export lacks, by the export's own look-ups.
import { UserError } from '../cli/index.ts';
import { read_signing_key, read_upload_key } from '../export/android/signing.ts';
import { may_download } from '../export/needs.ts';
import { TARGETS, type Platform } from '../export/targets.ts';
import { DEBIAN_WARNING, debian_template } from '../export/templates.ts';
import { needs_of } from '../export/toolchain.ts';
import { refuse_self_contained } from '../godot/editor_folders.ts';
import type { Host } from '../godot/host.ts';
import { OFFICIAL_VERSION, type Godot } from '../godot/version.ts';

export interface Lack {
  name: string;
  /** How to get it by hand. */
  remedy: string;
  /** Whether the export would download it. */
  is_fetched: boolean;
}

export interface ExportFinding {
  platform: Platform;
  name: string;
  command: string;
  ready: boolean;
  missing: Lack[];
  notes: string[];
}

const ANDROID_TITLES: Partial<Record<Platform, { name: string; command: string }>> = {
  android: { name: 'Android APK', command: 'npm run export:android' },
  android_bundle: { name: 'Android bundle', command: 'npm run export:android -- --aab' },
};
/** With no Godot yet, the templates are looked for under the version that would be fetched. */
const GODOT_TO_COME: Godot = { path: '', version: `${OFFICIAL_VERSION}.stable` };

export function examine_exports(godot: Godot | undefined, host: Host): ExportFinding[] {
  return (Object.keys(TARGETS) as Platform[]).map((platform) => examine_export(platform, godot, host));
}

function examine_export(platform: Platform, godot: Godot | undefined, host: Host): ExportFinding {
  const flavour = platform === 'android' ? 'debug' : 'release';
  const missing: Lack[] = [];
  const notes: string[] = [];
  /** The message with which the export would stop says how to mend it. */
  const check = (name: string, look_up: () => unknown): void => {
    try {
      look_up();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      missing.push({ name, remedy: error.message, is_fetched: false });
    }
  };

  if (godot) check('a Godot that is not self-contained', () => refuse_self_contained(godot));
  else missing.push({ name: 'Godot', remedy: `Install ${OFFICIAL_VERSION} and set GODOT.`, is_fetched: true });
  for (const need of needs_of({ platform, flavour }, godot ?? GODOT_TO_COME, host)) {
    check('an undamaged template', () => {
      const found = need.find();
      if (!found) missing.push({ name: need.name, remedy: need.remedy, is_fetched: may_download(host) });
      else if (godot && found === debian_template(godot, flavour)) notes.push(DEBIAN_WARNING);
    });
  }
  if (platform === 'android') check('the debug key that you named', () => read_signing_key('debug', host.env));
  if (platform === 'android_bundle') check('a release key', () => read_upload_key(host.env));

  const title = ANDROID_TITLES[platform] ?? { name: TARGETS[platform].preset, command: `npm run export:${platform}` };
  return { platform, ...title, ready: missing.length === 0, missing, notes };
}

export function describe_export({ name, command, ready, missing, notes }: ExportFinding): string {
  const lines = missing.flatMap((lack) => [
    `Needs ${lack.name}.${lack.is_fetched ? ' The export fetches it, or:' : ''}`,
    ...lack.remedy.split('\n').map((line) => `  ${line}`),
  ]);
  const details = [...lines, ...notes].map((line) => `\n${' '.repeat(10)}${line}`);
  return `${(ready ? 'ok' : 'note').padEnd(8)}${name}: ${command}${details.join('')}`;
}
