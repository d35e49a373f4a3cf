# Generated from ts-src/shell/browser_platform.ts. Edit that file, not this one. [fabf02a8]

## The answers of a web page.
@tool
extends Platform
class_name BrowserPlatform

const DP_PER_INCH: float = 160.0

## By its main pointer, since an iPad's browser calls itself a Mac's.
var is_touched: bool = BrowserPlatform.is_true("matchMedia('(pointer: coarse)').matches")
## The page can call it only while it is held.
var on_visibility: JavaScriptObject = JavaScriptBridge.create_callback(report_visibility)

func _init() -> void:
	JavaScriptBridge.get_interface("document").call("addEventListener", "visibilitychange", on_visibility)

func is_browser() -> bool:
	return true

func is_phone() -> bool:
	return is_touched

## The browser keeps the page clear of cut-outs.
func safe_area() -> Rect2:
	return Rect2()

## The engine takes a CSS pixel for 1/96 inch, but on a phone it is one dp.
func dpi() -> int:
	return roundi(BrowserPlatform.DP_PER_INCH * DisplayServer.screen_get_scale()) if is_touched else super.dpi()

## An iPhone does not allow it, nor does every page that frames the game.
func can_choose_fullscreen() -> bool:
	return BrowserPlatform.is_true("document.fullscreenEnabled")

## A page cannot turn a phone, so it asks the player to.
func turn_screen(is_portrait: bool) -> void:
	JavaScriptBridge.eval("document.body.dataset.portrait = " + str(is_portrait))

## The engine shakes no pad in a browser.
func can_rumble() -> bool:
	return is_touched and BrowserPlatform.is_true("navigator.vibrate")

func vibrate(milliseconds: int, strength: float) -> void:
	if self.can_rumble():
		super.vibrate(milliseconds, strength)

func site_url() -> String:
	return JavaScriptBridge.eval("new URL('.', document.baseURI).href")

static func is_true(expression: String) -> bool:
	return JavaScriptBridge.eval("String(Boolean(" + expression + "))") == "true"

func report_visibility(_arguments: Array) -> void:
	hidden_changed.emit(BrowserPlatform.is_true("document.hidden"))
