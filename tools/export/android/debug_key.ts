// A phone takes an update only from the key that signed what it has, and uninstalling deletes the game's saves. So the
// debug key is kept with the user's data, and never replaced.
import fs from 'node:fs';
import path from 'node:path';
import { note } from '../../cli/index.ts';
import { editor_folders } from '../../godot/editor_folders.ts';
import { user_cache_dir, user_data_dir, type Host } from '../../godot/host.ts';
import { install_atomically, remove } from '../../godot/install/staging.ts';
import { run_keytool, type SigningKey } from './signing.ts';

const FOLDER_NAME = 'android-debug-key';
const FILE_NAME = 'debug.keystore';
/** Every Android debug key has this alias and password. Neither is a secret. */
const CREDENTIALS = { alias: 'androiddebugkey', password: 'android' };

function keystore_in(parent: string): string {
  return path.join(parent, FOLDER_NAME, FILE_NAME);
}

/** This user's debug key. It begins as a copy of the editor's, which signs a one-click deploy, or else is made. */
export async function debug_key(jdk: string, host: Host): Promise<SigningKey> {
  const key = { ...CREDENTIALS, keystore: keystore_in(user_data_dir(host)) };
  if (fs.existsSync(key.keystore)) return key;
  note(`Making a debug key in ${path.dirname(key.keystore)}...`);
  await install_atomically(path.dirname(key.keystore), async (staging) => {
    const keystore = path.join(staging, FILE_NAME);
    const editors_key = path.join(editor_folders(host).data, 'keystores', FILE_NAME);
    if (fs.existsSync(editors_key)) return fs.copyFileSync(editors_key, keystore);
    const making = ['-genkeypair', '-keyalg', 'RSA', '-validity', '10000', '-dname', 'CN=Android Debug,O=Android,C=US'];
    run_keytool(jdk, { ...key, keystore }, making);
  });
  return key;
}

/** Version 0.1.0 kept the key in the cache, which users and their systems clear. */
export async function move_debug_key_from_cache(host: Host): Promise<void> {
  const cached = keystore_in(user_cache_dir(host));
  const kept = keystore_in(user_data_dir(host));
  if (!fs.existsSync(cached) || fs.existsSync(kept)) return;
  note(`Moving the debug key to ${path.dirname(kept)}...`);
  // A copy, since the two folders may be on different disks.
  await install_atomically(path.dirname(kept), async (staging) => {
    fs.cpSync(path.dirname(cached), staging, { recursive: true });
  });
  remove(path.dirname(cached));
}
