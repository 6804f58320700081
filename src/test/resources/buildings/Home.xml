<?xml version='1.0'?>
<home version='7000' name='House' wallHeight='250'>
  <level id='a' name='Ground' elevation='0' floorThickness='12' height='250'/>
  <level id='b' name='Attic' elevation='262' floorThickness='12' height='250'/>
  <doorOrWindow level='a' name='Door' x='505' y='200' width='90' depth='12' height='205' angle='1.5707964'/>
  <doorOrWindow level='a' name='Window' x='200' y='-5' elevation='95' width='120' depth='12' height='110'/>
  <pieceOfFurniture level='a' name='Staircase' x='100' y='200' width='90' depth='260' height='270' staircaseCutOutShape='M0,0 v1 h1 v-1 z'/>
  <pieceOfFurniture level='a' name='Table' x='700' y='200' width='140' depth='80' height='74'/>
  <wall id='w' level='a' xStart='505' yStart='0' xEnd='505' yEnd='400' thickness='10'/>
  <room level='a' name='Hall'><point x='0' y='0'/><point x='500' y='0'/><point x='500' y='400'/><point x='0' y='400'/></room>
  <room level='a' name='Küche'><point x='510' y='0'/><point x='900' y='0'/><point x='900' y='400'/><point x='510' y='400'/></room>
  <room level='b' name='Loft'><point x='0' y='0'/><point x='500' y='0'/><point x='500' y='400'/><point x='0' y='400'/></room>
</home>
