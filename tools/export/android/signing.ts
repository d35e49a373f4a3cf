import fs from 'node:fs';
import path from 'node:path';
import { describe_error, UserError } from '../../cli/index.ts';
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

/** Gives Godot this key, or none, for both flavours, in place of any that the environment names. */
export function key_variables(key: SigningKey | undefined): NodeJS.ProcessEnv {
  const values = [key?.keystore, key?.alias, key?.password];
  const entries = (flavour: Flavour): (string | undefined)[][] =>
    variable_names(flavour).map((name, index) => [name, values[index]]);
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

/** The release key, which Google Play calls the upload key. */
export function read_upload_key(env: NodeJS.ProcessEnv): SigningKey {
  try {
    return read_signing_key('release', env)!;
  } catch (error) {
    throw new UserError(`Google Play takes only a bundle that is signed with your own key.\n${describe_error(error)}`);
  }
}

/** Finds a wrong alias or password before the export's work, and not after it. */
export function check_key(jdk: string, key: SigningKey): void {
  run_keytool(jdk, key, ['-list']);
}

export function check_upload_key(jdk: string, key: SigningKey): void {
  if (!run_keytool(jdk, key, ['-list', '-v']).includes('CN=Android Debug')) return;
  throw new UserError(
    `The key "${key.alias}" of ${key.keystore} is a debug key, which Google Play refuses. See docs/make/exporting.md.`,
  );
}

/** Gives what it printed. */
export function run_keytool(jdk: string, key: SigningKey, args: string[]): string {
  const opening = ['-keystore', key.keystore, '-alias', key.alias, '-storepass:env', PASSWORD_VARIABLE];
  const run = run_program([java_tool(jdk, 'keytool'), ...args, ...opening], { [PASSWORD_VARIABLE]: key.password });
  if (!run.succeeded) throw new UserError(`The key "${key.alias}" of ${key.keystore} cannot be used.\n${run.output}`);
  return run.output;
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

/** A bundle is signed as a JAR is. Names the signer, as read back from the file. */
export function sign_bundle(bundle: string, key: SigningKey, jdk: string): string {
  const opening = ['-keystore', key.keystore, '-storepass:env', PASSWORD_VARIABLE];
  const run = run_program([java_tool(jdk, 'jarsigner'), ...opening, bundle, key.alias], {
    [PASSWORD_VARIABLE]: key.password,
  });
  if (!run.succeeded) throw new UserError(`The bundle could not be signed.\n${run.output}`);
  const check = run_program([java_tool(jdk, 'keytool'), '-J-Duser.language=en', '-printcert', '-jarfile', bundle]);
  const signer = /^Owner: (.+)/m.exec(check.output)?.[1];
  if (!check.succeeded || !signer) throw new UserError(`The bundle's signature does not verify.\n${check.output}`);
  return signer;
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
