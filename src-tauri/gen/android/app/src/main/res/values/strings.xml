<resources>
    <string name="app_name">"Spiderette"</string>
    <string name="main_activity_title">"Spiderette"</string>
</resources>