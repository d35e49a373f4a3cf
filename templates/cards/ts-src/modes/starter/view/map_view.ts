import { Easing } from '../../../stagecraft/easing';
import { StarterPalette } from '../content/palette';
import { StarterJourney } from '../rules/journey';
import { StarterSpots } from '../rules/spots';
import { StarterIcons } from './icons';
import { StarterPaint } from './paint';

/** The places and their paths. The road taken is solid, and the places within reach glow. */
export class StarterMapView extends Node2D {
  private static readonly ICONS: Record<string, string> = {
    fight: 'sword',
    elite: 'horns',
    camp: 'tent',
    boss: 'crown',
  };
  private static readonly CAPTIONS: Record<string, string> = {
    fight: 'Fight',
    elite: 'Elite',
    camp: 'Camp',
    boss: 'Boss',
  };

  private journey: StarterJourney | null = null;

  @onready private token: Node2D = this.get_node('Token') as Node2D;

  _draw(): void {
    if (this.journey === null) return;
    const places = this.journey.places;
    for (const from of range(places.length))
      for (const to of places[from].exits) this.draw_path(this.journey, from, to);
    for (const index of range(places.length)) this.draw_place(this.journey, index);
  }

  reset(journey: StarterJourney): void {
    this.journey = journey;
    this.token.position = this.point_of(0);
    this.queue_redraw();
  }

  show_state(journey: StarterJourney, tick: int): void {
    const goal = this.point_of(journey.trail[journey.trail.length - 1]);
    const is_travelling = journey.phase === StarterJourney.Phase.TRAVEL;
    const hop_px = (is_travelling ? 30.0 : 6.0) * Math.abs(Easing.wave(tick, is_travelling ? 24 : 70));
    this.token.position = this.token.position.lerp(Vector2(goal.x, goal.y + 26.0 - hop_px), 0.16);
  }

  private draw_path(journey: StarterJourney, from: int, to: int): void {
    const start = this.point_of(from);
    const end = this.point_of(to);
    const gold = Color(StarterPalette.PRIZE);
    if (journey.trail.includes(from) && journey.trail.includes(to)) {
      this.draw_line(start, end, Color(gold, 0.2), 16.0, true);
      this.draw_line(start, end, gold, 6.0, true);
    } else if (from === journey.trail[journey.trail.length - 1]) {
      this.draw_dashed_line(start, end, gold, 6.0, 12.0);
    } else {
      this.draw_dashed_line(start, end, Color(StarterIcons.PAPER, 0.45), 4.0, 8.0);
    }
  }

  private draw_place(journey: StarterJourney, index: int): void {
    const { kind, floor } = journey.places[index];
    const centre = this.point_of(index);
    const is_open = journey.place().exits.includes(index);
    const is_behind = floor <= journey.place().floor && kind !== 'boss';
    let radius: float = is_behind ? 16.0 : 33.0;
    if (is_open) radius = 38.0;
    if (kind === 'boss') radius = 54.0;
    const gold = Color(StarterPalette.PRIZE);
    const sky = Color(StarterPalette.SKY);
    if (is_open || kind === 'boss')
      StarterPaint.glow(this, centre, radius, is_open ? gold : Color(StarterPalette.HAZARD));
    const rim =
      is_open || journey.trail.includes(index) ? gold : sky.lerp(Color(StarterPalette.HORIZON), is_behind ? 0.25 : 0.8);
    StarterPaint.inked(this, StarterPaint.oval(centre, radius, radius), rim);
    this.draw_circle(
      centre,
      radius - 6.0,
      is_open ? StarterIcons.PAPER : sky.lightened(is_behind ? 0.0 : 0.25),
      true,
      -1.0,
      true,
    );
    if (is_behind) return;
    StarterIcons.draw(this, StarterMapView.ICONS[kind], centre, 0.6 * radius);
    if (!is_open && kind === 'fight') return;
    const font = ThemeDB.get_project_theme()!.get_font('font', 'HudLabel')!;
    const corner = Vector2(centre.x - 60.0, centre.y + radius + 20.0);
    const caption = this.tr(StarterMapView.CAPTIONS[kind]);
    const middle = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    this.draw_string_outline(font, corner, caption, middle, 120.0, 19, 8, StarterPaint.INK);
    this.draw_string(font, corner, caption, middle, 120.0, 19, StarterIcons.PAPER);
  }

  private point_of(index: int): Vector2 {
    const spot = StarterSpots.place(this.journey!.places, index);
    return Vector2(spot.x, spot.y);
  }
}
