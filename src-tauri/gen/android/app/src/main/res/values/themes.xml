<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- DayNight is what makes the WebView follow the system's dark mode. The background is also the launch screen's. -->
    <style name="Theme.spiderette" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/felt</item>
        <item name="android:statusBarColor">@color/felt</item>
        <item name="android:navigationBarColor">@color/felt</item>
        <item name="android:windowLightStatusBar">false</item>
    </style>
</resources>
