/** What kind of computer the arcade runs on. A suite changes it to stand in for a phone. */
export class Platform {
  /** A phone or a tablet. */
  static is_phone: boolean = OS.has_feature('mobile');
}
