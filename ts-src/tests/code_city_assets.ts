import { BrawlCampaignAssets } from './brawl_support/campaign_assets';
import { BrawlTestCampaigns } from './brawl_support/campaigns';

/** Everything that Code City's content names is there, loads, and is whole. */
export class _CodeCityAssets extends BrawlCampaignAssets {
  private static readonly PACK: string = 'res://Assets/code-city-brawl/';
  private static readonly FONTS: string[] = ['bungee', 'chakra_petch', 'jetbrains_mono', 'lilita_one'];

  before_each(): void {
    this.open_campaign(BrawlTestCampaigns.of('code_city_brawl'));
  }

  test_the_linter_enforcer_has_a_sheet_without_its_armor(): void {
    this.check_figure(this.actor('linter_enforcer_bare'));
  }

  test_each_district_boss_has_16_frames_and_is_1_6_enforcers_tall(): void {
    const enforcer_px = this.height_of(this.actor('linter_enforcer'));
    for (const name of ['stack_overflow', 'zero_day']) {
      const sheet = this.actor(name);
      this.check_figure(sheet);
      if (!this.is_drawn(name)) continue;
      let frames: int = 0;
      for (const clip of sheet.get_animation_names()) {
        if (!clip.endsWith('_left')) frames += sheet.get_frame_count(clip);
      }
      this.equal(frames, 16, `the frames of ${name}`);
      this.check_clips(sheet, 'idle:2 move:2 windup:2 leap:1 attack:1 dash_windup:2 dash:2 hurt:1 reel:1 defeat:2');
      if (this.is_drawn('linter_enforcer'))
        this.near(this.height_of(sheet) / enforcer_px, 1.6, 0.1, `${name} over the Enforcer`);
    }
  }

  test_the_grand_merge_conflict_has_a_sheet_with_a_core_for_each_phase(): void {
    for (const phase of range(1, 4)) {
      const sheet = this.actor(`grand_merge_conflict_${phase}`);
      this.check_clips(sheet, 'idle move windup leap attack cast exposed hurt defeat');
      if (phase === 3) this.check_clips(sheet, 'resolved');
      this.check_figure(sheet);
      if (!this.is_drawn(this.name_of(sheet))) continue;
      const body = this.bounds_of(sheet, 'exposed');
      for (const core of this.anchors_of(sheet, 'core', 'exposed')) this.check(body.has_point(core), 'a core inside');
    }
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

  /** Scenes and scripts are read as text, so that a string which few runs reach is checked too. */
  test_the_bundled_fonts_have_every_letter_of_the_game(): void {
    const letters: string[] = [];
    this.gather_letters('res://modes/beatem_up', letters);
    this.gather_letters('res://scenes/beatem_up', letters);
    this.check(letters.includes('Z') && letters.includes('!'), 'the strings were found');
    for (const name of _CodeCityAssets.FONTS) {
      const font = load(`res://Assets/fonts/${name}.tres`) as Font;
      for (const letter of letters) this.check(font.has_char(letter.unicode_at(0)), `${name} has "${letter}"`);
    }
  }

  private pack_sheet(name: string): SpriteFrames {
    return this.load_sheet(`${_CodeCityAssets.PACK}${name}.tres`);
  }

  private gather_letters(folder: string, letters: string[]): void {
    for (const name of DirAccess.get_directories_at(folder)) this.gather_letters(folder.path_join(name), letters);
    for (const name of DirAccess.get_files_at(folder)) {
      if (name.get_extension() !== 'gd' && name.get_extension() !== 'tscn') continue;
      const pieces = FileAccess.get_file_as_string(folder.path_join(name)).split('"');
      // Every second piece lies between quotes.
      for (const index of range(1, pieces.length, 2)) {
        for (const letter of pieces.get(index).strip_escapes().split('')) {
          if (letter !== '' && !letters.includes(letter)) letters.push(letter);
        }
      }
    }
  }
}
