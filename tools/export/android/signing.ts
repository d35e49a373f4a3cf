import fs from 'node:fs';
import path from 'node:path';
import { note, UserError } from '../../cli/index.ts';
import { user_cache_dir, type Host } from '../../godot/host.ts';
import { install_atomically } from '../../godot/install/staging.ts';
import { run_program } from '../programs.ts';
import type { Flavour } from '../targets.ts';
import { named_path } from './folders.ts';
import { java_tool } from './jdk.ts';
import { apksigner_of } from './sdk.ts';

export interface SigningKey {
  keystore: string;
  alias: string;
  password: string;
}

/** Every Android debug key has this alias and password. Neither is a secret. */
const DEBUG_KEY = { alias: 'androiddebugkey', password: 'android' };

/** Godot's own variables: the keystore, the alias and the password. */
function variable_names(flavour: Flavour): string[] {
  return ['PATH', 'USER', 'PASSWORD'].map((part) => `GODOT_ANDROID_KEYSTORE_${flavour.toUpperCase()}_${part}`);
}

export function key_variables(flavour: Flavour, key: SigningKey): NodeJS.ProcessEnv {
  const values = [key.keystore, key.alias, key.password];
  return Object.fromEntries(variable_names(flavour).map((name, index) => [name, values[index]]));
}

/** The key that the environment names. Only a debug build can do without. */
export function read_signing_key(flavour: Flavour, env: NodeJS.ProcessEnv): SigningKey | undefined {
  const names = variable_names(flavour);
  const unset = names.filter((name) => !env[name]?.trim());
  if (flavour === 'debug' && unset.length === names.length) return undefined;
  if (unset.length > 0) {
    throw new UserError(
      `Signing a ${flavour} build needs ${unset.join(', ')}.\n` +
        'PATH is the keystore, USER the alias of its key, and PASSWORD opens both. See docs/exporting.md.',
    );
  }
  const [file, alias, password] = names.map((name) => env[name] ?? '');
  const keystore = named_path(file) ?? file;
  if (!fs.existsSync(keystore)) throw new UserError(`${names[0]} names ${keystore}, and there is no such file.`);
  return { keystore, alias: alias.trim(), password };
}

/** It stays in the user's cache, because a phone takes an update only from the key that signed what it has. */
export async function debug_key(jdk: string, host: Host): Promise<SigningKey> {
  const folder = path.join(user_cache_dir(host), 'android-debug-key');
  const key = { ...DEBUG_KEY, keystore: path.join(folder, 'debug.keystore') };
  if (fs.existsSync(key.keystore)) return key;
  note(`Making a debug key in ${folder}...`);
  await install_atomically(folder, async (staging) => {
    const making = ['-genkeypair', '-keyalg', 'RSA', '-validity', '10000', '-dname', 'CN=Android Debug,O=Android,C=US'];
    run_keytool(jdk, { ...key, keystore: path.join(staging, 'debug.keystore') }, making);
  });
  return key;
}

/** Godot would find a wrong alias or password only after all its work, and not say which. */
export function check_key(jdk: string, key: SigningKey): void {
  run_keytool(jdk, key, ['-list']);
}

function run_keytool(jdk: string, key: SigningKey, args: string[]): void {
  const opening = ['-keystore', key.keystore, '-alias', key.alias, '-storepass:env', 'KEY_PASSWORD'];
  const run = run_program([java_tool(jdk, 'keytool'), ...args, ...opening], { KEY_PASSWORD: key.password });
  if (!run.succeeded) throw new UserError(`The key "${key.alias}" of ${key.keystore} cannot be used.\n${run.output}`);
}

export function hide_password(text: string, key: SigningKey): string {
  return key.password === DEBUG_KEY.password ? text : text.replaceAll(key.password, '***');
}

/** Names the signer. Godot exits with 0, and leaves an unsigned APK, when its own signing could not start. */
export function verify_signature(apk: string, jdk: string, sdk: string): string {
  const apksigner = apksigner_of(sdk) ?? 'apksigner';
  // Windows starts a .bat file only through a shell, so there Java runs what it wraps.
  const jar = path.join(path.dirname(apksigner), 'lib', 'apksigner.jar');
  const command = process.platform === 'win32' ? [java_tool(jdk, 'java'), '-jar', jar] : [apksigner];
  const run = run_program([...command, 'verify', '--print-certs', apk], java_variables(jdk));
  if (!run.succeeded) throw new UserError(`The APK's signature does not verify.\n${run.output}`);
  return /certificate DN: (.+)/.exec(run.output)?.[1] ?? 'an unnamed key';
}

/** apksigner's script takes whichever Java comes first on `PATH`. */
export function java_variables(jdk: string): NodeJS.ProcessEnv {
  return { JAVA_HOME: jdk, PATH: [path.join(jdk, 'bin'), process.env.PATH].join(path.delimiter) };
}
