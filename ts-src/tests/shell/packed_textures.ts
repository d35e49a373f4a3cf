import { BasisFile } from '../../editor/export/basis_file';
import { PackedTexture } from '../../shell/files/packed_texture';
import { TestSuite } from '../support/suite';

/** A texture that an export has packed loads with the pixels and the size of the imported one. */
export class _PackedTextures extends TestSuite {
  test_a_lossless_picture_gets_the_same_mipmaps(): void {
    const image = load<Texture2D>('res://Assets/code-city-brawl/hud/heart_full.png').get_image()!;
    this.check(image.has_mipmaps(), 'the picture has mipmaps');
    this.check(this.reload(PackedTexture.of_pixels(image)).get_image()!.get_data() === image.get_data(), 'every byte');
  }

  test_gpu_blocks_keep_their_format_and_the_size_from_before_the_stretch(): void {
    const image = load<Texture2D>('res://Assets/code-city-brawl/districts/cli_ide_middle.webp').get_image()!;
    const small = Image.create_from_data(8, 8, false, image.get_format(), image.get_data().slice(-64))!;
    const texture = this.reload(PackedTexture.of_blocks(small, Vector2i(7, 6)));
    this.equal([texture.get_size(), texture.get_format()], [Vector2(7, 6), image.get_format()], 'its size and format');
    this.check(texture.get_image()!.get_data() === small.get_data(), 'every byte');
  }

  test_a_basis_texture_shrinks_and_keeps_every_mipmap(): void {
    const source = 'res://Assets/shell/touch/stick_ball.png';
    const settings = new ConfigFile();
    settings.load(`${source}.import`);
    const imported = FileAccess.get_file_as_bytes(settings.get_value('remap', 'path') as string);
    const smaller = BasisFile.recompressed(imported);
    this.check(smaller.size() < imported.size(), 'it is smaller');
    const path = 'user://packed_texture.ctex';
    const file = FileAccess.open(path, FileAccess.WRITE)!;
    file.store_buffer(smaller);
    file.close();
    const image = load<Texture2D>(path).get_image()!;
    DirAccess.remove_absolute(path);
    this.check(
      image.has_mipmaps() && image.get_data() === load<Texture2D>(source).get_image()!.get_data(),
      'every byte',
    );
  }

  private reload(texture: PackedTexture): PackedTexture {
    const path = 'user://packed_texture.res';
    ResourceSaver.save(texture, path);
    const loaded = load<PackedTexture>(path);
    DirAccess.remove_absolute(path);
    this.check(!loaded.has_meta(PackedTexture.META), 'the packed bytes are not kept');
    return loaded;
  }
}
