import { CodeCity } from '../modes/beatem_up/content/code_city/code_city';
import { BrawlItems } from '../modes/beatem_up/content/items';
import { BrawlSheetSuite } from './brawl_support/sheet_suite';

/** Everything that Code City's content names is there, loads, and is whole. */
export class _CodeCityAssets extends BrawlSheetSuite {
  private static readonly PACK: string = 'res://Assets/code-city-brawl/';
  private static readonly HERO: string = 'res://Assets/code-city-brawl-player/';
  private static readonly FONTS: string[] = ['bungee', 'chakra_petch', 'jetbrains_mono', 'lilita_one'];

  private city: CodeCity = new CodeCity();

  test_hoppy_has_every_pose_with_his_paw_marked(): void {
    const poses = this.load_sheet(`${_CodeCityAssets.HERO}hoppy.tres`);
    const tricks = this.load_sheet(`${_CodeCityAssets.HERO}hoppy_moves.tres`);
    this.check_clips(poses, 'idle run:6 walk_down:4 walk_up:4 step1:3 step2:3 step3:3 jump:3 land pickup hurt');
    this.check_clips(poses, 'knockout defeat cheer:3 force_merge:3');
    this.check_clips(tricks, 'jump_kick:2 dash:4 dash_attack:3 dodge:4 dodge_recovery grab throw:3 weapon_throw:3');
    this.check_clips(tricks, 'special:6');
    for (const clip of poses.get_animation_names()) this.anchors_of(poses, 'paw', clip);
    for (const clip of tricks.get_animation_names()) this.anchors_of(tricks, 'paw', clip);
    for (const step of range(1, 4)) this.anchors_of(poses, 'tip', `step${step}`);
    this.check_figure(poses);
    this.check_cells(tricks);
    this.near(this.height_of(poses), 112.0, 1.0, "Hoppy's height");
    this.near(this.bounds_of(poses, 'idle').end.y, 0.0, 4.0, 'his feet, from the pivot');
  }

  test_every_enemy_has_its_clips(): void {
    const names: string[] = ['linter_enforcer_bare'];
    for (const enemy of this.city.enemies) names.append(enemy.name);
    for (const name of names) {
      const sheet = this.actor(name);
      this.check_clips(sheet, 'idle move windup attack hurt stunned grabbed airborne downed rising defeat');
      this.check_figure(sheet);
      this.near(this.height_of(sheet), 105.0, 40.0, `the height of ${name}`);
    }
    this.check_clips(this.actor('cve_crawler'), 'dodge');
  }

  test_each_district_boss_has_16_frames_and_is_1_6_enforcers_tall(): void {
    const enforcer_px = this.height_of(this.actor('linter_enforcer'));
    for (const name of ['stack_overflow', 'zero_day']) {
      const sheet = this.actor(name);
      let frames: int = 0;
      for (const clip of sheet.get_animation_names()) {
        if (!clip.ends_with('_left')) frames += sheet.get_frame_count(clip);
      }
      this.equal(frames, 16, `the frames of ${name}`);
      this.check_clips(sheet, 'idle:2 move:2 windup:2 leap:1 attack:1 dash_windup:2 dash:2 hurt:1 reel:1 defeat:2');
      this.check_figure(sheet);
      this.near(this.height_of(sheet) / enforcer_px, 1.6, 0.1, `${name} over the Enforcer`);
    }
  }

  test_the_grand_merge_conflict_has_a_sheet_with_a_core_for_each_phase(): void {
    for (const phase of range(1, 4)) {
      const sheet = this.actor(`grand_merge_conflict_${phase}`);
      this.check_clips(sheet, 'idle move windup leap attack cast exposed hurt defeat');
      if (phase === 3) this.check_clips(sheet, 'resolved');
      this.check_figure(sheet);
      const body = this.bounds_of(sheet, 'exposed');
      for (const core of this.anchors_of(sheet, 'core', 'exposed')) this.check(body.has_point(core), 'a core inside');
    }
  }

  test_the_manifest_lists_every_boss_sheet_and_stand_in(): void {
    for (const boss of this.city.bosses) {
      this.check(this.listed_sheets().has(boss.stand_in), `${boss.stand_in} is listed`);
      for (const phase of boss.phases) this.check(this.listed_sheets().has(phase.sheet), `${phase.sheet} is listed`);
    }
  }

  test_every_ally_has_its_clips(): void {
    for (const ally of this.city.allies) {
      const sheet = this.actor(ally.name);
      this.check_clips(sheet, 'idle move windup attack hurt defeat');
      this.check_figure(sheet);
    }
  }

  test_every_prop_item_weapon_and_projectile_is_drawn(): void {
    const props = this.pack_sheet('props');
    const items = this.pack_sheet('items');
    const projectiles = this.pack_sheet('projectiles');
    for (const prop of this.city.props) {
      this.check_clips(props, `${prop.name}_intact ${prop.name}_damaged ${prop.name}_broken`);
    }
    for (const item of BrawlItems.CONSUMABLES) this.check_clips(items, item.name);
    for (const status of BrawlItems.STATUSES) this.check_clips(items, status.name);
    for (const weapon of this.city.weapons) this.check_clips(items, weapon.name);
    for (const threat of this.city.threats) {
      if (threat.projectile !== '') this.check_clips(projectiles, threat.projectile);
    }
    this.check_cells(props);
    this.check_cells(items);
    this.check_cells(projectiles);
  }

  test_warnings_effects_and_hud_pictures_are_drawn(): void {
    const effects = this.pack_sheet('effects');
    this.check_clips(effects, 'spark spark_big block armor_break dust landing explosion poof scanner_beam trap_snap');
    this.check_clips(effects, 'swish trail sparkle star glint shadow shield_bubble core_ring debris confetti');
    this.check_cells(effects);
    this.check_clips(this.pack_sheet('warnings'), 'circle circle_fill box chevron trap breach alert');
    const pictures = 'portrait portrait_hurt heart_full heart_empty pip_full pip_empty go_arrow review_failed_stamp';
    for (const name of `${pictures} combo_burst rank_burst plate_player plate_weapon plate_boss`.split(' ')) {
      const picture = load(`${_CodeCityAssets.PACK}hud/${name}.png`) as Texture2D;
      this.check(!picture.get_image()!.is_invisible(), `${name} is painted`);
    }
  }

  test_every_district_has_a_scene_of_pictures(): void {
    for (const district of this.city.districts) {
      const street = (load(`res://scenes/beatem_up/districts/${district.name}.tscn`) as PackedScene).instantiate();
      const sprites = street.find_children('*', 'Sprite2D', true, false);
      this.check(sprites.size() >= 3, `${district.name} has a sky, buildings and a road at least`);
      for (const sprite of sprites) {
        this.check((sprite as Sprite2D).texture !== null, `${district.name} ${sprite.name} has its picture`);
      }
      street.free();
    }
  }

  test_the_six_story_pictures_are_1600_by_900(): void {
    this.equal([this.city.story.size(), this.city.ending.size()], [3, 3], 'the pages');
    for (const page of this.city.story) this.check_story_picture(page.picture);
    for (const page of this.city.ending) this.check_story_picture(page.picture);
  }

  test_the_five_tracks_have_a_loop_point_after_their_intro_but_do_not_loop_as_imported(): void {
    const names: string[] = [];
    for (const district of this.city.districts) names.append(district.music);
    for (const boss of this.city.bosses) {
      if (!names.has(boss.music)) names.append(boss.music);
    }
    this.equal(names.size(), 5, 'the tracks');
    for (const name of names) {
      const track = load(`res://Assets/Audio/Beat'em Up/${name}.ogg`) as AudioStream;
      const intro_seconds = track.get('loop_offset') as float;
      this.equal(track.get('loop'), false, `whether ${name} loops`);
      this.check(intro_seconds > 0.0, `${name} has an intro`);
      this.check(track.get_length() - intro_seconds > 20.0, `the loop of ${name} is over 20 s long`);
    }
  }

  /** Scenes and scripts are read as text, so that a string which few runs reach is checked too. */
  test_the_bundled_fonts_have_every_letter_of_the_game(): void {
    const letters: string[] = [];
    this.gather_letters('res://modes/beatem_up', letters);
    this.gather_letters('res://scenes/beatem_up', letters);
    this.check(letters.has('Z') && letters.has('!'), 'the strings were found');
    for (const name of _CodeCityAssets.FONTS) {
      const font = load(`res://Assets/fonts/${name}.tres`) as Font;
      for (const letter of letters) this.check(font.has_char(letter.unicode_at(0)), `${name} has "${letter}"`);
    }
  }

  private listed_sheets(): Dictionary {
    return this.read_json(`${_CodeCityAssets.PACK}manifest.json`).get('sheets') as Dictionary;
  }

  private actor(name: string): SpriteFrames {
    return this.load_sheet((this.listed_sheets().get(name) as Dictionary).get('path') as string);
  }

  private pack_sheet(name: string): SpriteFrames {
    return this.load_sheet(`${_CodeCityAssets.PACK}${name}.tres`);
  }

  /** It stands over its pivot, as tall as it says. */
  private check_figure(sheet: SpriteFrames): void {
    const body = this.bounds_of(sheet, 'idle');
    const name = this.name_of(sheet);
    this.check_cells(sheet);
    this.check(body.position.x < 0.0 && body.end.x > 0.0, `${name} is over its pivot`);
    this.check(body.end.y < 20.0, `${name} is not sunk in the road`);
    this.near(this.painted_height_of(sheet, 'idle'), this.height_of(sheet), 2.0, `the painted height of ${name}`);
  }

  private check_story_picture(name: string): void {
    const picture = load(`res://Assets/beatemup-story/code_city/${name}.webp`) as Texture2D;
    this.equal(picture.get_size(), Vector2(1600, 900), `the size of ${name}`);
  }

  private gather_letters(folder: string, letters: string[]): void {
    for (const name of DirAccess.get_directories_at(folder)) this.gather_letters(folder.path_join(name), letters);
    for (const name of DirAccess.get_files_at(folder)) {
      if (name.get_extension() !== 'gd' && name.get_extension() !== 'tscn') continue;
      const pieces = FileAccess.get_file_as_string(folder.path_join(name)).split('"');
      // Every second piece lies between quotes.
      for (const index of range(1, pieces.size(), 2)) {
        for (const letter of pieces.get(index).strip_escapes().split('')) {
          if (letter !== '' && !letters.has(letter)) letters.append(letter);
        }
      }
    }
  }
}
