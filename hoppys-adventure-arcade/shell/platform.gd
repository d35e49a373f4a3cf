# Generated from ts-src/shell/platform.ts. Edit that file, not this one. [53b4b917]

## What kind of computer the arcade runs on. A suite changes it to stand in for a phone.
extends RefCounted
class_name Platform

## A phone or a tablet.
static var is_phone: bool = OS.has_feature("mobile")
