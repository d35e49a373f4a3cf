export type Platform = 'android' | 'android_bundle' | 'linux' | 'windows' | 'macos' | 'web';
export type Flavour = 'debug' | 'release';

/** All that differs between platforms, Android's toolchain aside. */
export interface Target {
  /** Its name in `export_presets.cfg`. */
  preset: string;
  /** How the exported file's name ends. */
  ending: string;
  /** Files of Godot's export templates. */
  templates: Record<Flavour, string>;
  /** The system that can start the exported file as it is. */
  runs_on?: string;
}

export const TARGETS: Record<Platform, Target> = {
  android: {
    preset: 'Android',
    ending: '.apk',
    templates: { debug: 'android_debug.apk', release: 'android_release.apk' },
  },
  android_bundle: {
    preset: 'Android',
    ending: '.aab',
    templates: { debug: 'android_source.zip', release: 'android_source.zip' },
  },
  linux: {
    preset: 'Linux',
    ending: '.x86_64',
    templates: { debug: 'linux_debug.x86_64', release: 'linux_release.x86_64' },
    runs_on: 'linux x64',
  },
  windows: {
    preset: 'Windows',
    ending: '.exe',
    templates: { debug: 'windows_debug_x86_64.exe', release: 'windows_release_x86_64.exe' },
    runs_on: 'win32 x64',
  },
  macos: {
    preset: 'macOS',
    ending: '-macos.zip',
    templates: { debug: 'macos.zip', release: 'macos.zip' },
  },
  web: {
    preset: 'Web',
    ending: '-web.zip',
    // Threads need headers that itch.io and GitHub Pages do not send by default.
    templates: { debug: 'web_nothreads_debug.zip', release: 'web_nothreads_release.zip' },
  },
};

export function output_name(platform: Platform, flavour: Flavour): string {
  return `hoppys-arcade${flavour === 'debug' ? '-debug' : ''}${TARGETS[platform].ending}`;
}
