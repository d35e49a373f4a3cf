import { Particles } from '../../stagecraft/particles';
import { SheetSprite } from '../../stagecraft/sheet_sprite';
import { Sheets } from '../../stagecraft/sheets';
import { TestSuite } from '../support/suite';

/** What every game draws with, on a sheet that was made by hand and has no metadata. */
export class _Stagecraft extends TestSuite {
  test_a_hand_made_sheet_stands_on_the_middle_of_its_bottom_edge(): void {
    const sprite = this.sprite_of(this.hand_made_sheet());
    sprite.show_frame('walk', 0);
    this.equal(sprite.offset, Vector2(-20.0, -60.0), 'the corner');
    this.equal([sprite.height(), sprite.anchor('paw')], [30.0, Vector2(0.0, -15.0)], 'the height and an anchor');
    this.equal(Sheets.icon_of(sprite.sprite_frames!, 'walk').get_size(), Vector2(40.0, 60.0), "an icon's size");
    sprite.free();
  }

  test_a_follower_shows_the_same_frame_facing_and_stretch(): void {
    const sheet = this.hand_made_sheet();
    const [sprite, follower] = [this.sprite_of(sheet), this.sprite_of(sheet)];
    sprite.follower = follower;
    sprite.show_after('walk', 6, 1);
    sprite.set_stretch(Vector2(2.0, 1.0));
    sprite.show_after('walk', 6, -1);
    this.equal([follower.clip, follower.frame, follower.scale], ['walk', 1, sprite.scale], 'the follower');
    sprite.show_frame('walk', 0, -1);
    sprite.show_after('walk', 6, -1);
    this.equal([sprite.frame, follower.frame], [1, 1], 'the frames, when the clip plays on after a held one');
    sprite.free();
    follower.free();
  }

  test_a_looping_clip_repeats_and_any_other_holds_its_last_frame(): void {
    const sprite = this.sprite_of(this.hand_made_sheet());
    const frames: int[] = [];
    for (const clip of ['walk', 'fall']) {
      for (const ticks of [5, 6, 18, 24]) {
        sprite.show_after(clip, ticks);
        frames.push(sprite.frame);
      }
    }
    this.equal(frames, [0, 1, 0, 1, 0, 1, 2, 2], 'the frames');
    this.equal(Sheets.frame_after(sprite.sprite_frames!, 'fall', 24), 1, 'the frame when it is made to repeat');
    sprite.free();
  }

  test_each_frame_is_shown_for_its_own_duration(): void {
    const sheet = this.hand_made_sheet();
    for (const [frame, duration] of [0.5, 3.0, 0.1].entries()) {
      for (const clip of ['walk', 'fall'])
        sheet.set_frame(clip, frame, sheet.get_frame_texture(clip, frame)!, duration);
    }
    const sprite = this.sprite_of(sheet);
    const frames: int[] = [];
    for (const clip of ['walk', 'fall']) {
      for (const ticks of [2, 3, 20, 21, 22, 25]) {
        sprite.show_after(clip, ticks);
        frames.push(sprite.frame);
      }
    }
    this.equal(frames, [0, 1, 1, 2, 0, 1, 0, 1, 1, 2, 2, 2], 'the frames');
    this.equal([sprite.shown!.frame_at(0.9), sprite.shown!.duration_ticks()], [1, 22], 'a share, and the ticks');
    sprite.free();
  }

  test_a_sheet_with_a_scale_of_its_own_is_as_tall_as_it_says(): void {
    const sheet = this.hand_made_sheet();
    sheet.set_meta('scale', 0.5);
    sheet.set_meta('height', 120.0);
    const sprite = this.sprite_of(sheet);
    sprite.show_frame('walk', 0);
    this.equal([sprite.scale, sprite.height()], [Vector2(2.0, 2.0), 120.0], 'its scale and height');
    sprite.free();
  }

  test_facing_left_shows_the_twin_or_else_a_mirror_image(): void {
    const sprite = this.sprite_of(this.hand_made_sheet());
    sprite.show_frame('walk', 2, -1);
    this.equal([sprite.clip, str(sprite.animation), sprite.scale.x], ['walk', 'walk_left', 0.5], 'with a twin');
    sprite.show_frame('fall', 2, -1);
    this.equal([str(sprite.animation), sprite.frame, sprite.scale.x], ['fall', 2, -0.5], 'without one');
    sprite.free();
  }

  test_a_sheet_is_freed_with_its_clip_table_once_its_sprite_drops_it(): void {
    const sprite = this.sprite_of(this.hand_made_sheet());
    sprite.show_frame('walk', 0);
    const ids: int[] = [sprite.sprite_frames!.get_instance_id(), sprite.shown!.frames[0].get_instance_id()];
    sprite.drop_sheet();
    this.check(!is_instance_id_valid(ids[0]) && !is_instance_id_valid(ids[1]), 'the sheet and its picture are freed');
    sprite.free();
  }

  test_a_particle_waits_for_its_delay_and_arrives_on_its_last_tick(): void {
    const particles = this.particles();
    const particle = particles.emit('walk', Vector2.ZERO);
    particle.travel_to(Vector2(100.0, 0.0), 4, 10.0);
    particle.delay(2);
    const places: Vector2[] = [];
    while (particles.live.length > 0) {
      places.push(particle.position.round());
      particles.advance();
    }
    this.equal(places.slice(2, 5), [Vector2.ZERO, Vector2(25.0, -7.0), Vector2(50.0, -10.0)], 'its way');
    this.equal([places.length, places.back()], [7, Vector2(100.0, 0.0)], 'its ticks and its last place');
    particles.free();
  }

  test_a_full_layer_drops_its_oldest_particle(): void {
    const particles = this.particles();
    particles.capacity = 2;
    for (const x of [1.0, 2.0, 3.0]) particles.emit('walk', Vector2(x, 0.0));
    this.equal(
      particles.live.map((particle): float => particle.position.x),
      [2.0, 3.0],
      'those that are left',
    );
    particles.free();
  }

  /** Three frames of 40 by 60 in each clip, at 10 a second. */
  private hand_made_sheet(): SpriteFrames {
    const sheet = new SpriteFrames();
    const picture = new GradientTexture2D();
    picture.width = 40;
    picture.height = 60;
    for (const clip of ['walk', 'walk_left', 'fall']) {
      sheet.add_animation(clip);
      sheet.set_animation_speed(clip, 10.0);
      sheet.set_animation_loop(clip, clip !== 'fall');
      for (const _frame of range(3)) sheet.add_frame(clip, picture);
    }
    return sheet;
  }

  private sprite_of(sheet: SpriteFrames): SheetSprite {
    const sprite = new SheetSprite();
    sprite.scale = Vector2(0.5, 0.5);
    this.root.add_child(sprite);
    sprite.use(sheet);
    return sprite;
  }

  private particles(): Particles {
    const particles = new Particles();
    particles.sheet = this.hand_made_sheet();
    this.root.add_child(particles);
    return particles;
  }
}
