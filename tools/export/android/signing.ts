import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../cli/index.ts';
import { run_program, type ProgramRun } from '../programs.ts';
import type { Flavour } from '../targets.ts';
import { named_path } from './folders.ts';
import { java_tool } from './jdk.ts';
import { apksigner_of } from './sdk.ts';

export interface SigningKey {
  keystore: string;
  alias: string;
  password: string;
}

/** A password reaches a program through this variable, since its arguments are public. */
const PASSWORD_VARIABLE = 'KEY_PASSWORD';

/** Godot's own variables: the keystore, the alias and the password. */
function variable_names(flavour: Flavour): string[] {
  return ['PATH', 'USER', 'PASSWORD'].map((part) => `GODOT_ANDROID_KEYSTORE_${flavour.toUpperCase()}_${part}`);
}

/** Gives Godot this key for both flavours, in place of any that the environment names. */
export function key_variables(key: SigningKey): NodeJS.ProcessEnv {
  const values = [key.keystore, key.alias, key.password];
  const entries = (flavour: Flavour): string[][] => variable_names(flavour).map((name, index) => [name, values[index]]);
  return Object.fromEntries([...entries('debug'), ...entries('release')]);
}

/** The key that the environment names. Only a debug build can do without. */
export function read_signing_key(flavour: Flavour, env: NodeJS.ProcessEnv): SigningKey | undefined {
  const names = variable_names(flavour);
  const unset = names.filter((name) => !env[name]?.trim());
  if (flavour === 'debug' && unset.length === names.length) return undefined;
  if (unset.length > 0) {
    throw new UserError(
      `Signing a ${flavour} build needs ${unset.join(', ')}.\n` +
        'PATH is the keystore, USER the alias of its key, and PASSWORD opens both. See docs/make/exporting.md.',
    );
  }
  const [file, alias, password] = names.map((name) => env[name] ?? '');
  const keystore = named_path(file) ?? file;
  if (!fs.existsSync(keystore)) throw new UserError(`${names[0]} names ${keystore}, and there is no such file.`);
  return { keystore, alias: alias.trim(), password };
}

/** Finds a wrong alias or password before the export's work, and not after it. */
export function check_key(jdk: string, key: SigningKey): void {
  run_keytool(jdk, key, ['-list']);
}

export function run_keytool(jdk: string, key: SigningKey, args: string[]): void {
  const opening = ['-keystore', key.keystore, '-alias', key.alias, '-storepass:env', PASSWORD_VARIABLE];
  const run = run_program([java_tool(jdk, 'keytool'), ...args, ...opening], { [PASSWORD_VARIABLE]: key.password });
  if (!run.succeeded) throw new UserError(`The key "${key.alias}" of ${key.keystore} cannot be used.\n${run.output}`);
}

/** Replaces whatever signature the APK has. */
export function sign_apk(apk: string, key: SigningKey, jdk: string, sdk: string): void {
  const opening = ['--ks', key.keystore, '--ks-key-alias', key.alias, '--ks-pass', `env:${PASSWORD_VARIABLE}`];
  const run = run_apksigner(['sign', ...opening, apk], jdk, sdk, { [PASSWORD_VARIABLE]: key.password });
  if (!run.succeeded) throw new UserError(`The APK could not be signed.\n${run.output}`);
}

/** Names the signer. */
export function verify_signature(apk: string, jdk: string, sdk: string): string {
  const run = run_apksigner(['verify', '--print-certs', apk], jdk, sdk);
  if (!run.succeeded) throw new UserError(`The APK's signature does not verify.\n${run.output}`);
  return /certificate DN: (.+)/.exec(run.output)?.[1] ?? 'an unnamed key';
}

function run_apksigner(args: string[], jdk: string, sdk: string, env: NodeJS.ProcessEnv = {}): ProgramRun {
  const apksigner = apksigner_of(sdk) ?? 'apksigner';
  // Windows starts a .bat file only through a shell, so there Java runs what it wraps.
  const jar = path.join(path.dirname(apksigner), 'lib', 'apksigner.jar');
  const command = process.platform === 'win32' ? [java_tool(jdk, 'java'), '-jar', jar] : [apksigner];
  return run_program([...command, ...args], { ...java_variables(jdk), ...env });
}

/** apksigner's script takes whichever Java comes first on `PATH`. */
export function java_variables(jdk: string): NodeJS.ProcessEnv {
  return { JAVA_HOME: jdk, PATH: [path.join(jdk, 'bin'), process.env.PATH].join(path.delimiter) };
}
