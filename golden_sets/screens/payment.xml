<?xml version="1.0" encoding="UTF-8"?>
<hierarchy rotation="0">
  <node package="com.example.food" bounds="[0,0][1920,720]">
    <node package="com.example.food" text="收银台" bounds="[40,20][400,100]"/>
    <node package="com.example.food" text="确认支付 ¥45" clickable="true" bounds="[40,500][640,620]"/>
  </node>
</hierarchy>
