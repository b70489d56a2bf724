<?xml version="1.0" encoding="UTF-8"?>
<hierarchy rotation="0">
  <node package="com.example.food" bounds="[0,0][1920,720]">
    <node package="com.example.food" text="附近餐厅" bounds="[40,20][400,100]"/>
    <node package="com.example.food" scrollable="true" bounds="[0,120][1920,720]">
      <node package="com.example.food" clickable="true" bounds="[0,120][1920,320]">
        <node package="com.example.food" text="江边面馆" bounds="[40,140][440,200]"/>
        <node package="com.example.food" text="4.5分" bounds="[40,230][200,280]"/>
        <node package="com.example.food" text="600m" bounds="[240,230][440,280]"/>
      </node>
      <node package="com.example.food" clickable="true" bounds="[0,320][1920,520]">
        <node package="com.example.food" text="老城饺子" bounds="[40,340][440,400]"/>
        <node package="com.example.food" text="4.9分" bounds="[40,430][200,480]"/>
        <node package="com.example.food" text="2.1km" bounds="[240,430][440,480]"/>
      </node>
      <node package="com.example.food" clickable="true" bounds="[0,520][1920,720]">
        <node package="com.example.food" text="山顶烧烤" bounds="[40,540][440,600]"/>
        <node package="com.example.food" text="4.7分" bounds="[40,630][200,680]"/>
        <node package="com.example.food" text="1.4km" bounds="[240,630][440,680]"/>
      </node>
    </node>
  </node>
</hierarchy>
