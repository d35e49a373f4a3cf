# Generated from ts-src/tests/shell/packed_textures.ts. Edit that file, not this one. [6b9d4e89]

## A texture that an export has packed loads with the pixels and the size of the imported one.
extends TestSuite

func test_a_lossless_picture_gets_the_same_mipmaps() -> void:
	var image: Image = (load("res://Assets/code-city-brawl/hud/heart_full.png") as Texture2D).get_image()
	self.check(image.has_mipmaps(), "the picture has mipmaps")
	self.check(self.reload(PackedTexture.of_pixels(image)).get_image().get_data() == image.get_data(), "every byte")

func test_gpu_blocks_keep_their_format_and_the_size_from_before_the_stretch() -> void:
	var image: Image = (load("res://Assets/code-city-brawl/districts/cli_ide_middle.webp") as Texture2D).get_image()
	var small: Image = Image.create_from_data(8, 8, false, image.get_format(), image.get_data().slice(-64))
	var texture: PackedTexture = self.reload(PackedTexture.of_blocks(small, Vector2i(7, 6)))
	self.equal([texture.get_size(), texture.get_format()], [Vector2(7.0, 6.0), image.get_format()], "its size and format")
	self.check(texture.get_image().get_data() == small.get_data(), "every byte")

func reload(texture: PackedTexture) -> PackedTexture:
	var path: String = "user://packed_texture.res"
	ResourceSaver.save(texture, path)
	var loaded: PackedTexture = load(path)
	DirAccess.remove_absolute(path)
	self.check(not loaded.has_meta(PackedTexture.META), "the packed bytes are not kept")
	return loaded
