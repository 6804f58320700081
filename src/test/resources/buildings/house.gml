<?xml version="1.0" encoding="UTF-8"?>
<core:IndoorFeatures xmlns:core="http://www.opengis.net/indoorgml/1.0/core" xmlns:gml="http://www.opengis.net/gml/3.2" xmlns:xlink="http://www.w3.org/1999/xlink">
  <core:primalSpaceFeatures><core:PrimalSpaceFeatures>
    <core:cellSpaceMember><core:CellSpace gml:id="C1"><gml:name>Hall</gml:name><core:cellSpaceGeometry><core:Geometry3D><gml:Solid><gml:exterior><gml:Shell>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">0 0 0 5 0 0 5 4 0 0 4 0 0 0 0</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">0 0 2.6 5 0 2.6 5 4 2.6 0 4 2.6 0 0 2.6</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
    </gml:Shell></gml:exterior></gml:Solid></core:Geometry3D></core:cellSpaceGeometry><core:duality xlink:href="#S1"/></core:CellSpace></core:cellSpaceMember>
    <core:cellSpaceMember><core:CellSpace gml:id="C2"><gml:name>Küche</gml:name><core:cellSpaceGeometry><core:Geometry3D><gml:Solid><gml:exterior><gml:Shell>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">5.2 0 0 9 0 0 9 4 0 5.2 4 0 5.2 0 0</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">5.2 0 2.6 9 0 2.6 9 4 2.6 5.2 4 2.6 5.2 0 2.6</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
    </gml:Shell></gml:exterior></gml:Solid></core:Geometry3D></core:cellSpaceGeometry><core:duality xlink:href="#S2"/></core:CellSpace></core:cellSpaceMember>
    <core:cellSpaceMember><core:CellSpace gml:id="C3"><gml:name></gml:name><core:cellSpaceGeometry><core:Geometry3D><gml:Solid><gml:exterior><gml:Shell>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">5 1.5 0 5.2 1.5 0 5.2 2.4 0 5 2.4 0 5 1.5 0</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">5 1.5 2 5.2 1.5 2 5.2 2.4 2 5 2.4 2 5 1.5 2</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
    </gml:Shell></gml:exterior></gml:Solid></core:Geometry3D></core:cellSpaceGeometry><core:duality xlink:href="#S3"/></core:CellSpace></core:cellSpaceMember>
    <core:cellSpaceMember><core:CellSpace gml:id="C4"><gml:name></gml:name><core:cellSpaceGeometry><core:Geometry3D><gml:Solid><gml:exterior><gml:Shell>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">1 -0.2 0.9 2.2 -0.2 0.9 2.2 0 0.9 1 0 0.9 1 -0.2 0.9</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">1 -0.2 2 2.2 -0.2 2 2.2 0 2 1 0 2 1 -0.2 2</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
    </gml:Shell></gml:exterior></gml:Solid></core:Geometry3D></core:cellSpaceGeometry><core:duality xlink:href="#S4"/></core:CellSpace></core:cellSpaceMember>
    <core:cellSpaceMember><core:CellSpace gml:id="C5"><gml:name>Loft</gml:name><core:cellSpaceGeometry><core:Geometry3D><gml:Solid><gml:exterior><gml:Shell>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">0 0 2.8 5 0 2.8 5 4 2.8 0 4 2.8 0 0 2.8</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
      <gml:surfaceMember><gml:Polygon><gml:exterior><gml:LinearRing><gml:posList srsDimension="3">0 0 5 5 0 5 5 4 5 0 4 5 0 0 5</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon></gml:surfaceMember>
    </gml:Shell></gml:exterior></gml:Solid></core:Geometry3D></core:cellSpaceGeometry><core:duality xlink:href="#S5"/></core:CellSpace></core:cellSpaceMember>
  </core:PrimalSpaceFeatures></core:primalSpaceFeatures>
  <core:multiLayeredGraph><core:MultiLayeredGraph><core:spaceLayers><core:spaceLayerMember><core:SpaceLayer><core:edges>
    <core:transitionMember><core:Transition gml:id="T1"><core:connects xlink:href="#S1"/><core:connects xlink:href="#S5"/></core:Transition></core:transitionMember>
  </core:edges></core:SpaceLayer></core:spaceLayerMember></core:spaceLayers></core:MultiLayeredGraph></core:multiLayeredGraph>
</core:IndoorFeatures>
