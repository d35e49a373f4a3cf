// Stand-ins for Android's export template and SDK, so that Godot's real exporter can run with no download.
// An APK or a bundle that is made from them HOLDS NO ENGINE AND CANNOT RUN. It only shows what the exporter writes.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import sharp from 'sharp';
import { find_on_path } from '../../tools/godot/host.ts';
import { write_file } from '../support/scratch.ts';

export const ICONS = ['icon', 'icon_foreground', 'icon_background', 'icon_monochrome'];
const JAVA_TOOLS = ['java', 'javac', 'keytool', 'jarsigner'];
const FRAMEWORK = '/usr/share/android-framework-res/framework-res.apk';
const NOTICE = strToU8('This APK comes from a stand-in template. It holds no engine and cannot run.\n');

// The exporter replaces only what a template already has. Each value here is wrong, so that a test sees it replaced.
const MANIFEST = `<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="invalid.standin" android:versionCode="999999" android:versionName="stand-in">
  <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="35"/>
  <application android:label="@string/godot_project_name_string" android:icon="@mipmap/icon"
      android:hasCode="false" android:allowBackup="false" android:isGame="false" android:appCategory="audio">
    <activity android:name="com.godot.game.GodotApp" android:exported="true" android:screenOrientation="nosensor">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>`;
const STRINGS = '<resources><string name="godot_project_name_string">godot-project-name</string></resources>';

/** The Debian packages that the stand-ins need and this computer lacks. */
export function missing_packages() {
  const missing = ['aapt', 'apksigner', 'zipalign'].filter((tool) => !find_on_path(tool));
  if (![...JAVA_TOOLS, 'jar'].every((tool) => find_on_path(tool))) missing.push('default-jdk-headless');
  if (!fs.existsSync(FRAMEWORK)) missing.push('android-framework-res');
  return missing;
}

export async function stand_in_template(scratch: string) {
  const blank = { width: 1, height: 1, channels: 4, background: '#0000' } as const;
  const pixel = await sharp({ create: blank }).webp().toBuffer();
  const resources = path.join(scratch, 'res');
  for (const density of ['', '-mdpi', '-hdpi', '-xhdpi', '-xxhdpi', '-xxxhdpi']) {
    for (const icon of ICONS) write_file(path.join(resources, `mipmap${density}`, `${icon}.webp`), pixel);
  }
  write_file(path.join(resources, 'values', 'strings.xml'), STRINGS);
  const manifest = write_file(path.join(scratch, 'AndroidManifest.xml'), MANIFEST);
  const compiled = path.join(scratch, 'compiled.apk');
  execFileSync('aapt', ['package', '-M', manifest, '-S', resources, '-I', FRAMEWORK, '-F', compiled]);

  const entries: Zippable = { ...unzipSync(fs.readFileSync(compiled)), 'STAND-IN-NO-ENGINE.txt': NOTICE };
  for (const abi of ['armeabi-v7a', 'arm64-v8a', 'x86', 'x86_64']) entries[`lib/${abi}/libno_engine.so`] = NOTICE;
  return zipSync(entries, { level: 0 });
}

/**
 * Notes its arguments and environment in the folder `$GRADLE_NOTES`, with the project that Godot gave it. Its "bundle" is
 * only the game's data, in the folder where Gradle would put it.
 */
const GRADLEW = `#!/bin/sh
set -e
cd "$(dirname "$0")"
printf '%s\\n' "$@" > "$GRADLE_NOTES/$1.arguments"
env > "$GRADLE_NOTES/environment"
if [ -n "$GRADLE_FAILURE" ]; then echo "$GRADLE_FAILURE"; exit 1; fi
[ "$1" = copyAndRenameBinary ] || exit 0
for argument; do
  case "$argument" in
    -Pexport_path=file:*) folder=\${argument#*=file:} ;;
    -Pexport_filename=*) name=\${argument#*=} ;;
  esac
done
mkdir -p bundle/assetPackInstallTime
mv assetPackInstallTime/src/main/assets bundle/assetPackInstallTime/
jar --create --no-manifest --no-compress --file "$folder/$name" -C bundle .
rm -r bundle
cp -R . "$GRADLE_NOTES/project"
`;

/** `android_source.zip`, with the files that Godot's exporter reads or runs. */
export function stand_in_source(platform = 35, build_tools = '35.0.0') {
  const executable = { os: 3, attrs: 0o755 << 16 };
  const readable = { os: 3, attrs: 0o644 << 16 };
  const config = `ext.versions = [\n    compileSdk : ${platform},\n    buildTools : '${build_tools}',\n]\n`;
  return zipSync({
    gradlew: [strToU8(GRADLEW), executable],
    'build.gradle': [NOTICE, readable],
    'config.gradle': [strToU8(config), readable],
    'res/values/godot_project_name_string.xml': [strToU8(STRINGS), readable],
    'res/values/themes.xml': [strToU8('<resources>\n</resources>\n'), readable],
  });
}

/**
 * An adb that reaches no server and no phone. It answers as told, and notes its calls in `adb.log` beside itself.
 * Like the real one, it does nothing when its server's address is not valid.
 */
export function stand_in_adb(sdk: string, devices = 'PHONE1\tdevice', install = 'Success') {
  const script = `#!/bin/sh
[ "$ADB_SERVER_SOCKET" = none ] && exit 1
echo "$@" >> "$0.log"
case "$1" in
  devices) printf 'List of devices attached\\n%s\\n' '${devices}' ;;
  -s) echo '${install}' ;;
esac
`;
  return write_file(path.join(sdk, 'platform-tools', 'adb'), script);
}

/** Runs the real program of that name, and notes its arguments in a `.log` file beside itself. */
function put_noting_program(file: string) {
  write_file(file, `#!/bin/sh\necho "$@" >> "$0.log"\nexec '${find_on_path(path.basename(file))}' "$@"\n`);
}

/** The stand-in adb, with the real apksigner. */
export function stand_in_sdk(sdk: string) {
  stand_in_adb(sdk);
  put_noting_program(path.join(sdk, 'build-tools/35.0.0/apksigner'));
  write_file(path.join(sdk, 'platforms/android-35/android.jar'));
  return sdk;
}

/** Empty files in place of a JDK's tools, for tests that only look for one. */
export function empty_jdk(jdk: string, version: string, tools = JAVA_TOOLS) {
  for (const tool of tools) write_file(path.join(jdk, 'bin', tool));
  write_file(path.join(jdk, 'release'), `IMPLEMENTOR="Test"\r\nJAVA_VERSION="${version}"\r\n`);
  return jdk;
}

/** The real Java and its tools. */
export function noting_jdk(jdk: string) {
  for (const name of JAVA_TOOLS) put_noting_program(path.join(jdk, 'bin', name));
  write_file(path.join(jdk, 'release'), 'JAVA_VERSION="17"\n');
  return jdk;
}
