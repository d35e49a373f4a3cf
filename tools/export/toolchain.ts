import { note, step } from '../cli/index.ts';
import { SDK_SETTING, type EditorSettings } from '../godot/editor_folders.ts';
import type { Host } from '../godot/host.ts';
import type { Godot } from '../godot/version.ts';
import { bundle_needs, gather_for_bundle } from './android/bundle.ts';
import { debug_key, move_debug_key_from_cache } from './android/debug_key.ts';
import { JDK_SETTING, jdk_need } from './android/jdk.ts';
import { choose_phone, install_on_phone } from './android/phone.ts';
import { adb_of, sdk_need } from './android/sdk.ts';
import * as signing from './android/signing.ts';
import { meet_needs, type Need } from './needs.ts';
import type { Flavour, Platform } from './targets.ts';
import { DEBIAN_WARNING, debian_template, template_need } from './templates.ts';

export interface Order {
  platform: Platform;
  flavour: Flavour;
  folder: string;
  /** Android only: sends the APK to a phone. */
  install?: boolean;
  /** Android only: allows the SDK's download without asking. */
  accepts_sdk_terms?: boolean;
}

/** A copy of the project that Godot exports in its place, and the arguments that it adds. */
export interface Staging {
  root: string;
  args: string[];
}

/** What Godot is given for an export, and what the platform adds after it. */
export interface Toolchain {
  template: string;
  settings: EditorSettings;
  env: NodeJS.ProcessEnv;
  stage?(folder: string): Staging;
  sign?(file: string): void;
  deliver?(file: string): Promise<void>;
}

/** All that an export takes from outside the repository, but for a signing key. */
export function needs_of(order: Omit<Order, 'folder'>, godot: Godot, host: Host): Need[] {
  const { platform, flavour, accepts_sdk_terms = false } = order;
  if (platform === 'android_bundle') return bundle_needs(godot, host, accepts_sdk_terms);
  const template = template_need(platform, flavour, godot, host);
  // The SDK comes first, so that its question is asked before the long downloads.
  return platform === 'android'
    ? [sdk_need(godot, host, accepts_sdk_terms), jdk_need(godot, host), template]
    : [template];
}

/** Finds or fetches all that the export needs, and reports every missing part before Godot starts. */
export async function gather_toolchain(order: Order, godot: Godot, host: Host): Promise<Toolchain> {
  if (order.platform === 'android') return gather_for_android(order, godot, host);
  if (order.platform === 'android_bundle') return gather_for_bundle(order, godot, host);
  const [template] = await meet_needs(needs_of(order, godot, host), host);
  if (template === debian_template(godot, order.flavour)) {
    note(DEBIAN_WARNING);
  }
  return { template, settings: {}, env: {} };
}

async function gather_for_android(order: Order, godot: Godot, host: Host): Promise<Toolchain> {
  await move_debug_key_from_cache(host);
  const given_key = signing.read_signing_key(order.flavour, host.env);
  const [sdk, jdk, template] = await meet_needs(needs_of(order, godot, host), host);
  note(`JDK: ${jdk}\nAndroid SDK: ${sdk}`);
  const stock_key = await debug_key(jdk, host);
  const key = given_key ?? stock_key;
  signing.check_key(jdk, key);
  const phone = order.install ? choose_phone(adb_of(sdk), host.env) : undefined;
  return {
    template,
    settings: { [JDK_SETTING]: jdk, [SDK_SETTING]: sdk },
    // Godot puts a key's password in the arguments of keytool and apksigner, where every user of the computer can read
    // it. So Godot only ever gets the debug key, whose password is public, and its signature is then replaced.
    env: { ...signing.java_variables(jdk), ...signing.key_variables(stock_key) },
    sign: (apk) => {
      signing.sign_apk(apk, key, jdk, sdk);
      note(`Signed by ${signing.verify_signature(apk, jdk, sdk)}`);
    },
    deliver: async (apk) => {
      if (phone) await step(`Installing on ${phone}`, () => install_on_phone(adb_of(sdk), phone, apk));
    },
  };
}
