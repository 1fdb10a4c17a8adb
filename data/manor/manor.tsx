<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="manor" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="manor-tiles.png" width="80" height="16"/>
 <tile id="2">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="clear" type="bool" value="true"/>
   <property name="fence" value="south"/>
  </properties>
 </tile>
</tileset>
