<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Only for `tauri android dev`, to reach its server. A release has no network at all. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
