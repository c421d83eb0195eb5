// Facts that several files have to agree on, and that no build here would notice.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { ROOT } from "./machine.js";

const read = (name) => readFileSync(path.join(ROOT, name), "utf8");
const config = JSON.parse(read("src-tauri/tauri.conf.json"));
const ANDROID = "src-tauri/gen/android/app";

test("the installers have the crates' version", () => {
  assert.equal(config.version, read("Cargo.toml").match(/^version = "(.*)"/m)[1]);
});

test("every launch colour is the table's", () => {
  const felts = [...read("ui/css/theme.css").matchAll(/--felt: #(\w+);/g)].map(([, hex]) => hex.toUpperCase());
  const [green, dark] = felts;
  assert(read(`${ANDROID}/src/main/res/values/colors.xml`).includes(`#FF${green}`));
  assert(read(`${ANDROID}/src/main/res/values-night/colors.xml`).includes(`#FF${dark}`));
  const bytes = (text) => [...text.matchAll(/0x(\w\w)/g)].map(([, byte]) => byte.toUpperCase()).join("");
  assert.equal(bytes(read("src-tauri/ios/Assets.xcassets/Felt.colorset/Contents.json")), green + dark);
  assert.equal(bytes(read("src-tauri/src/window.rs")), `${green}FF${dark}FFFF`);
});

test("an Android release asks for no permission, and takes links in any orientation", () => {
  const manifest = read(`${ANDROID}/src/main/AndroidManifest.xml`);
  assert.doesNotMatch(manifest, /uses-permission|leanback|screenOrientation/i);
  assert.match(manifest, /android:scheme="spiderette"/);
  assert.match(read(`${ANDROID}/build.gradle.kts`), new RegExp(`applicationId = "${config.identifier}"\\s+minSdk = ${config.bundle.android.minSdkVersion}`));
});

test("the method that Rust calls on Android is there, and is kept from the minifier", () => {
  const [, method] = read("src-tauri/src/phone.rs").match(/call_method\(activity, "(\w+)", "\(I\)V"/);
  assert.match(read(`${ANDROID}/src/main/java/io/spiderette/solitaire/MainActivity.kt`), new RegExp(`\n  fun ${method}\\(\\w+: Int\\) \\{`));
  assert(read(`${ANDROID}/proguard-rules.pro`).includes(`void ${method}(int);`));
});

test("the iOS icon has no alpha channel", () => {
  const COLOUR_TYPE = 25;
  const RGB = 2;
  assert.equal(readFileSync(path.join(ROOT, "src-tauri/ios/Assets.xcassets/AppIcon.appiconset/AppIcon.png"))[COLOUR_TYPE], RGB);
});

test("the emulator's smoke test looks for the name that the page gives the stock", async () => {
  const { default: text } = await import("../../ui/text/en/table.js");
  const [, start] = read("scripts/android-smoke").match(/content-desc\)="([^[]+)\[/);
  for (const key of ["table.stock-deals", "table.stock-cards"]) assert(text[key].other.startsWith(start), key);
});
