<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="felt">#FF17613F</color>
</resources>
