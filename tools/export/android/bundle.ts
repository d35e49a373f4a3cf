// A bundle for Google Play, which Godot makes only through Gradle.
import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe_error, note, UserError } from '../../cli/index.ts';
import { SDK_SETTING } from '../../godot/editor_folders.ts';
import type { Host } from '../../godot/host.ts';
import type { Godot } from '../../godot/version.ts';
import { meet_needs, type Need } from '../needs.ts';
import { StagedProject } from '../staged_project.ts';
import { TARGETS } from '../targets.ts';
import { template_need } from '../templates.ts';
import type { Order, Staging, Toolchain } from '../toolchain.ts';
import { GRADLE_JDK, JDK_SETTING, jdk_need } from './jdk.ts';
import { gradle_sdk_need } from './sdk.ts';
import * as signing from './signing.ts';

/** Godot would give Gradle a key's password as an argument, so the bundle is built unsigned and signed afterwards. */
const PRESET_OPTIONS = {
  'gradle_build/use_gradle_build': true,
  'gradle_build/export_format': 1,
  'package/signed': false,
};

/** The template comes first, since it names the SDK's packages. */
export function bundle_needs(godot: Godot, host: Host, accepts_sdk_terms: boolean): Need[] {
  const template = template_need('android_bundle', 'release', godot, host);
  let packages: string[] | undefined;
  const named = (): string[] => {
    const file = template.find();
    return file ? (packages ??= read_sdk_packages(file)) : [];
  };
  return [template, gradle_sdk_need(godot, host, accepts_sdk_terms, named), jdk_need(godot, host, GRADLE_JDK)];
}

export async function gather_for_bundle(order: Order, godot: Godot, host: Host): Promise<Toolchain> {
  const key = signing.read_upload_key(host.env);
  const [template, sdk, jdk] = await meet_needs(bundle_needs(godot, host, order.accepts_sdk_terms ?? false), host);
  note(`JDK: ${jdk}\nAndroid SDK: ${sdk}`);
  signing.check_upload_key(jdk, key);
  note('Gradle downloads itself and its libraries for a first bundle, which takes some minutes.');
  return {
    template,
    settings: { [JDK_SETTING]: jdk, [SDK_SETTING]: sdk },
    env: {
      ...signing.java_variables(jdk),
      ...signing.key_variables(undefined),
      // A daemon would outlive the export, with gigabytes of memory and open files in the temporary folder.
      GRADLE_OPTS: `${host.env.GRADLE_OPTS ?? ''} -Dorg.gradle.daemon=false`.trim(),
    },
    stage: (root) => prepare_gradle_build(new StagedProject(root)),
    sign: (bundle) => note(`Signed by ${signing.sign_bundle(bundle, key, jdk)}`),
  };
}

/** Godot unpacks the Gradle project inside the Godot project, so a copy keeps the checkout clean. */
export function prepare_gradle_build(project: StagedProject): Staging {
  const section = project.preset_section(TARGETS.android_bundle.preset);
  project.override('export_presets.cfg', `${section}.options`, PRESET_OPTIONS);
  // One that a maker installed from the editor may hold their changes.
  const has_own_template = fs.existsSync(path.join(project.folder, 'android', 'build', 'build.gradle'));
  return { root: project.root, args: has_own_template ? [] : ['--install-android-build-template'] };
}

function read_sdk_packages(template: string): string[] {
  try {
    const files = unzipSync(fs.readFileSync(template), { filter: ({ name }) => name === 'config.gradle' });
    const config = strFromU8(files['config.gradle'] ?? new Uint8Array());
    const platform = /^\s*compileSdk\s*:\s*(\d+)/m.exec(config)?.[1];
    const build_tools = /^\s*buildTools\s*:\s*['"]([\d.]+)/m.exec(config)?.[1];
    if (!platform || !build_tools) throw new Error('it has no config.gradle that names compileSdk and buildTools');
    return [`build-tools;${build_tools}`, `platforms;android-${platform}`];
  } catch (error) {
    throw new UserError(`${template} is not Godot's build template: ${describe_error(error)}. Install it again.`);
  }
}
