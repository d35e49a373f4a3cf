import { note, step } from '../cli/index.ts';
import type { Host } from '../godot/host.ts';
import type { Godot } from '../godot/version.ts';
import { JDK_SETTING, jdk_need } from './android/jdk.ts';
import { choose_phone, install_on_phone } from './android/phone.ts';
import { adb_of, SDK_SETTING, sdk_need } from './android/sdk.ts';
import * as signing from './android/signing.ts';
import type { EditorSettings } from './editor_folders.ts';
import { meet_needs } from './needs.ts';
import type { Flavour, Platform } from './targets.ts';
import { debian_template, template_need } from './templates.ts';

export interface Order {
  platform: Platform;
  flavour: Flavour;
  folder: string;
  /** Android only: sends the APK to a phone. */
  install?: boolean;
  /** Android only: allows the SDK's download without asking. */
  accepts_sdk_terms?: boolean;
}

/** What Godot is given for an export, and what the platform adds after it. */
export interface Toolchain {
  template: string;
  settings: EditorSettings;
  env: NodeJS.ProcessEnv;
  hide_secrets?(text: string): string;
  verify?(file: string): void;
  deliver?(file: string): Promise<void>;
}

/** Finds or fetches all that the order needs. Whatever can be refused is refused here, before Godot starts. */
export async function gather_toolchain(order: Order, godot: Godot, host: Host): Promise<Toolchain> {
  if (order.platform === 'android') return gather_for_android(order, godot, host);
  const [template] = await meet_needs([template_need(order.platform, order.flavour, godot, host)], host);
  if (template === debian_template(godot, order.flavour)) {
    note("Using Debian's template: this build runs only where this Godot's libraries are, so do not ship it.");
  }
  return { template, settings: {}, env: {} };
}

async function gather_for_android(order: Order, godot: Godot, host: Host): Promise<Toolchain> {
  const given_key = signing.read_signing_key(order.flavour, host.env);
  // The SDK comes first, so that its question is asked before the long downloads.
  const needs = [
    sdk_need(godot, host, order.accepts_sdk_terms ?? false),
    jdk_need(godot, host),
    template_need('android', order.flavour, godot, host),
  ];
  const [sdk, jdk, template] = await meet_needs(needs, host);
  note(`JDK: ${jdk}\nAndroid SDK: ${sdk}`);
  const key = given_key ?? (await signing.debug_key(jdk, host));
  signing.check_key(jdk, key);
  const phone = order.install ? choose_phone(adb_of(sdk), host.env) : undefined;
  return {
    template,
    // Godot would stop the adb server as it quits, under whoever else is using it.
    settings: { [JDK_SETTING]: jdk, [SDK_SETTING]: sdk, 'export/android/shutdown_adb_on_exit': false },
    env: { ...signing.java_variables(jdk), ...signing.key_variables(order.flavour, key) },
    hide_secrets: (text) => signing.hide_password(text, key),
    verify: (apk) => note(`Signed by ${signing.verify_signature(apk, jdk, sdk)}`),
    deliver: async (apk) => {
      if (phone) await step(`Installing on ${phone}`, () => install_on_phone(adb_of(sdk), phone, apk));
    },
  };
}
