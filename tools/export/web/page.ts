// Fills in `page/index.html`. Its style, script, picture and fonts are inline, so it shows with the first response.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { ASSETS_DIR, PROJECT_DIR } from '../../paths.ts';
import { read_text } from '../../text_file.ts';

const ICON_PX = 64;

/** Part of the options of Godot's `Engine` class, in its spelling. */
export interface EngineConfig {
  executable: string;
  mainPack: string;
  fileSizes: Record<string, number>;
}

export async function make_page(config: EngineConfig): Promise<string> {
  const title = /^config\/name="(.*)"/m.exec(read_text(path.join(PROJECT_DIR, 'project.godot')))![1];
  const splash = await sharp(path.join(ASSETS_DIR, 'shell/boot_splash.png')).webp({ quality: 90 }).toBuffer();
  const icon = await sharp(path.join(ASSETS_DIR, 'shell/icons/icon.png')).resize(ICON_PX).png().toBuffer();
  const style = fill(read_part('style.css'), {
    TITLE_FONT: font_url('lilita_one'),
    TEXT_FONT: font_url('chakra_petch'),
  });
  return fill(read_part('index.html'), {
    TITLE: title.replaceAll(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`),
    SPLASH: `data:image/webp;base64,${splash.toString('base64')}`,
    ICON: `data:image/png;base64,${icon.toString('base64')}`,
    STYLE: `<style>\n${style}</style>`,
    CONFIG: JSON.stringify(config),
    SCRIPT: `<script>\n${read_part('loader.js')}</script>`,
  });
}

function read_part(name: string): string {
  return read_text(fileURLToPath(new URL(`page/${name}`, import.meta.url)));
}

function fill(text: string, values: Record<string, string>): string {
  return text.replaceAll(/(?:<!-- )?\$([A-Z_]+)(?: -->)?/g, (_mark, name: string) => values[name]);
}

/** A baked font holds its WOFF2 file as Base64. */
function font_url(name: string): string {
  const resource = read_text(path.join(ASSETS_DIR, 'fonts', `${name}.tres`));
  return `data:font/woff2;base64,${/^data = PackedByteArray\("(.+)"\)/m.exec(resource)![1]}`;
}
