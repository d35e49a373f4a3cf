/** What the nodes of a district's scene share. The editor's plug-in fills in their lists and warnings, and draws them. */
@tool
export abstract class BrawlPartNode extends Node2D {
  /** The rules know nothing of these. */
  private static readonly UNUSED: string[] = ['rotation', 'scale', 'skew'];

  /** What the Inspector offers for each property that names a row, in the district that is being edited. */
  static choices: Record<string, string[]> = {};

  warnings: string[] = [];

  /** Whether a maker sets its position. Any other part is laid out for them, and its position is not saved. */
  has_place(): boolean {
    return false;
  }

  _get_configuration_warnings(): PackedStringArray {
    return PackedStringArray(this.warnings);
  }

  _validate_property(property: Dictionary<string, unknown>): void {
    const key: string = property['name'] as string;
    if (BrawlPartNode.UNUSED.includes(key) || (key === 'position' && !this.has_place())) {
      property['usage'] = PropertyUsageFlags.PROPERTY_USAGE_NONE;
    } else if (key in BrawlPartNode.choices) {
      property['hint'] = PropertyHint.PROPERTY_HINT_ENUM;
      property['hint_string'] = BrawlPartNode.choices[key].join(',');
    }
  }
}
