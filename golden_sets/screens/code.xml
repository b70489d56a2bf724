<?xml version="1.0" encoding="UTF-8"?>
<hierarchy rotation="0">
  <node package="com.example.food" bounds="[0,0][1920,720]">
    <node package="com.example.food" text="Verify Code" bounds="[40,20][400,100]"/>
    <node package="com.example.food" class="android.widget.EditText" focused="true" bounds="[40,200][640,320]"/>
  </node>
</hierarchy>
